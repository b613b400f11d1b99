import { useState } from 'react'
import type { Field, OrderValues } from './order-values'

interface Draft {
  typed: Partial<OrderValues>
  /** What each typed field held when it was first touched. */
  seen: Partial<OrderValues>
}

const without = (values: Partial<OrderValues>, fields: Field[]): Partial<OrderValues> =>
  Object.fromEntries(Object.entries(values).filter(([field]) => !fields.includes(field as Field)))

/**
 * What has been typed, laid over `base`. The other fields follow the base as it changes:
 * with a colleague's edit, or with the past orders of the phone number.
 */
export function useOrderDraft() {
  const [{ typed, seen }, setDraft] = useState<Draft>({ typed: {}, seen: {} })
  const fields = Object.keys(typed) as Field[]
  const untouched = fields.filter((field) => JSON.stringify(typed[field]) === JSON.stringify(seen[field]))

  return {
    typed,
    seen,
    changed: without(typed, untouched),
    isDirty: untouched.length < fields.length,
    type<Name extends Field>(
      field: Name,
      change: (value: OrderValues[Name]) => OrderValues[Name],
      base: OrderValues,
    ): void {
      setDraft((draft) => ({
        typed: { ...draft.typed, [field]: change({ ...base, ...draft.typed }[field]) },
        seen: { [field]: base[field], ...draft.seen },
      }))
    },
    /** Gives up the `dropped` fields, and keeps the rest as changes to `base`. */
    rebase(base: OrderValues, dropped: Field[]): void {
      setDraft({ typed: without(typed, [...dropped, ...untouched]), seen: base })
    },
  }
}

export type OrderDraft = ReturnType<typeof useOrderDraft>
