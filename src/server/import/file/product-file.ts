import type { Language } from '@shared/languages'
import type { ProductStatus } from '@shared/models'
import type { DecimalMark } from '@shared/numbers'
import type { Dialect, FileField } from '@shared/product-files'
import type { FileProblem } from '../../sheets/problems'
import type { ReadOptions, Source } from '../../sheets/read-rows'

export type { FileProblem }

export interface ProductFileOptions extends ReadOptions {
  /** Corrections, by the column's index from 0. Null leaves a column out; one not named keeps its guess. */
  mapping?: Record<number, FileField | null>
  /** Settles numbers such as `1,800`. */
  decimalMark?: DecimalMark
  /** Of the messages. English unless given. */
  language?: Language
  /** The shop's day, which decides whether a dated sale is on. */
  today?: string
}

/** Each value is within the shop's limits. */
export interface ProductValues {
  title: string
  description: string
  priceCentimes: number
  /** Null where the file says that a sale is over. */
  compareAtCentimes: number | null
  costCentimes: number
  vatRate: number
  quantity: number
  sku: string
  barcode: string
  status: ProductStatus
  category: string
  subCategories: string[]
  brand: string
  colors: string[]
  /** Web addresses. */
  pictures: string[]
}
export type ValueField = keyof ProductValues

export interface FileProduct {
  /** As a spreadsheet numbers it, from 1. */
  row: number
  /** A Hanout id. Other shops' ids are left out. */
  id?: string
  values: Partial<ProductValues>
  /** The fields that have a column, and nothing in it. */
  empty: ValueField[]
  /** For a row that Hanout exported: of which product, and the cells that still hold what was exported. */
  exported?: { id: string; unedited: ValueField[] }
}

export interface FileColumn {
  index: number
  /** The column's letter where it has none. */
  heading: string
  field: FileField | null
  /** Read by the dialect itself, as Shopify's Handle is. */
  isStructural: boolean
  samples: string[]
}

export interface ProductFile extends Source {
  dialect: Dialect
  /** 0 when the file has no headings. */
  headingRow: number
  columns: FileColumn[]
  /** The rows without an error. */
  products: FileProduct[]
  errors: FileProblem[]
  warnings: FileProblem[]
  /** A row's cells as text, for handing bad rows back. */
  cellsOf(row: number): string[]
}
