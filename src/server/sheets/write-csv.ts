import { Readable } from 'node:stream'
import Papa from 'papaparse'
import { guardFormula } from '@shared/cell-text'
import type { Language } from '@shared/languages'
import type { ColumnKind, Sheet, SheetValue } from './sheet'

// Excel splits a file, and reads its numbers, by the computer's region. Morocco's, French or Arabic, are France's.
const french = { delimiter: ';', decimalMark: ',' }
const regions = { en: { delimiter: ',', decimalMark: '.' }, fr: french, ar: french }

async function* csvOf({ columns, rows }: Sheet, language: Language): AsyncGenerator<string> {
  const { delimiter, decimalMark } = regions[language]
  // Text with the other region's delimiter is quoted too, so that no formula can start behind one.
  const quotes = (text: string): boolean => /[;\t]|,(?!\d+$)/.test(text)
  const linesOf = (lines: string[][]): string => `${Papa.unparse(lines, { delimiter, quotes })}\r\n`

  function write(value: SheetValue, kind?: ColumnKind): string {
    if (typeof value !== 'number') return guardFormula(value ?? '')
    return (kind === 'money' ? value.toFixed(2) : String(value)).replace('.', decimalMark)
  }

  // Without the byte-order mark Excel reads a Windows code page. A `sep=` line would make it ignore the mark.
  yield `\ufeff${linesOf([columns.map(({ heading }) => guardFormula(heading))])}`
  for await (const batch of rows) {
    if (batch.length > 0)
      yield linesOf(batch.map((row) => row.map((value, at) => write(value, columns[at]?.kind))))
  }
}

export const writeCsv = (sheet: Sheet, language: Language): Readable =>
  Readable.from(csvOf(sheet, language), { objectMode: false })
