import type { Language } from '@shared/languages'
import { toDirhams } from '@shared/money'
import ar from '../locales/workbook/ar.json'
import en from '../locales/workbook/en.json'
import fr from '../locales/workbook/fr.json'
import type { ColumnKind, SheetValue } from '../sheets/sheet'
import type { NamedSheet } from '../sheets/write-xlsx'

export type Words = typeof en

export const workbookWords: Record<Language, Words> = { en, fr, ar }

/** A `money` column gives centimes. */
export type Column<Row> = [
  heading: string,
  kind: ColumnKind,
  valueOf: (row: Row) => SheetValue,
  width?: number,
]

export function sheetOf<Row>(name: string, rows: Row[], columns: Column<Row>[]): NamedSheet {
  const cellsOf = (row: Row): SheetValue[] =>
    columns.map(([, kind, valueOf]) => {
      const value = valueOf(row)
      return kind === 'money' && typeof value === 'number' ? toDirhams(value) : value
    })
  return {
    name,
    columns: columns.map(([heading, kind, , width]) => ({ heading, kind, width })),
    rows: [rows.map(cellsOf)],
  }
}
