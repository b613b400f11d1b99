import type { ReactNode } from 'react'
import type { Writer } from './record-saver'

/** What is in a form's controls. They are named after the record's fields, so refusals and conflicts find them. */
export type ValuesOf<Fields> = Record<keyof Fields, unknown>

export type FieldName<Fields> = keyof Fields & string

/** How one kind of record passes through a form. */
export interface RecordKind<Fields, Values extends ValuesOf<Fields>> {
  writer: Writer<Fields>
  toValues: (fields: Fields) => Values
  /** Is given valid values only. It may upload pictures, reporting from 0 to 1. */
  toFields: (
    values: Values,
    onProgress: (fraction: number) => void,
  ) => Partial<Fields> | Promise<Partial<Fields>>
  labelOf: (field: FieldName<Fields>) => string
  /** A field's value for reading, beside a colleague's. */
  show: (field: FieldName<Fields>, values: Values) => ReactNode
  words: {
    saved: string
    failed: string
    /** Sums up a form in which required fields are empty. */
    incomplete: string
  }
}

export const isBlank = (value: unknown): boolean =>
  value === null ||
  value === undefined ||
  (typeof value === 'string' && value.trim() === '') ||
  (Array.isArray(value) && value.length === 0)
