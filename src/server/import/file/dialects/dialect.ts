import type { Dialect, FileField } from '@shared/product-files'
import type { Cell } from '../../../sheets/cells'
import type { Vocabulary } from '../../../sheets/headings'
import type { Remarks } from '../../../sheets/problems'

/** A column that staff can map, or one that only its dialect reads. */
export type ColumnKey =
  | FileField
  | 'stamp'
  | 'handle'
  | 'type'
  | 'parent'
  | 'ownId'
  | `option${1 | 2 | 3}`
  | 'variantPicture'
  | 'summary'
  | 'visibility'
  | 'inStock'
  | 'discountAmount'
  | 'discountPercent'
  | 'saleFrom'
  | 'saleTo'

/** A row by its columns' keys. A blank cell is absent. */
export interface Entry {
  row: number
  cells: Partial<Record<ColumnKey, Cell>>
}

export interface DialectContext {
  isMapped(key: ColumnKey): boolean
  remarksAt(row: number, key?: ColumnKey): Remarks
  headingRow: number
}

export interface DialectRules {
  name: Dialect
  vocabulary: Vocabulary<ColumnKey>
  /** Whether a file with these columns is this dialect's. */
  recognises(keys: Set<ColumnKey>, headings: string[]): boolean
  /** Leaves one entry for each product, with lists parted by `|`. */
  toProducts?(entries: Entry[], context: DialectContext): Entry[]
}

export const optionKeys = ['option1', 'option2', 'option3'] as const

export const variantTitle = (title: string, options: string[]): string =>
  options.length > 0 ? `${title} - ${options.join(', ')}` : title
