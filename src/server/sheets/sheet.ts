/** A sheet to be written. */

/**
 * `code` is text that a spreadsheet must not take for a number. `money` is in dirhams. A `day` is `2026-12-31`,
 * and a `time` is `2026-12-31 23:30` on the shop's clock.
 */
export type ColumnKind = 'text' | 'code' | 'count' | 'number' | 'money' | 'day' | 'time'

export interface SheetColumn {
  heading: string
  kind: ColumnKind
  /** In characters. */
  width?: number
}

export type SheetValue = string | number | null

export interface Sheet {
  columns: SheetColumn[]
  /** In batches, so that a long sheet is never in memory whole. */
  rows: AsyncIterable<SheetValue[][]> | Iterable<SheetValue[][]>
}

export const xlsxContentType = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet'
