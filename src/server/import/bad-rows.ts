/** The rows that were skipped, to be mended and imported in their turn. */
import type { Readable } from 'node:stream'
import type { ImportProblem } from '@shared/contract/imports'
import { groupBy } from '@shared/group-by'
import type { Language } from '@shared/languages'
import { wordsIn } from '../locales/words'
import type { ProductFile } from './file/product-file'

export interface BadRows {
  headings: string[]
  rows: { row: number; reasons: string; cells: string[] }[]
}

const inWords = ({ column, message }: ImportProblem): string => (column ? `${column}: ${message}` : message)

export function badRowsOf(file: ProductFile, errors: ImportProblem[]): BadRows {
  const rows = [...groupBy(errors, ({ row }) => row)].map(([row, problems]) => {
    const cells = file.cellsOf(row)
    return {
      row,
      reasons: problems.map(inWords).join(' '),
      cells: file.columns.map(({ index }) => cells[index] ?? ''),
    }
  })
  return { headings: file.columns.map(({ heading }) => heading), rows }
}

/** A workbook of text cells, because Excel would damage the codes of a CSV a second time. */
export async function writeBadRows({ headings, rows }: BadRows, language: Language): Promise<Readable> {
  const { writeXlsx } = await import('../sheets/write-xlsx')
  const t = wordsIn(language)
  const columns = [...headings, t('badRows.row'), t('badRows.reason')].map((heading) => ({
    heading,
    kind: 'text' as const,
  }))
  const lines = rows.map(({ row, reasons, cells }) => [...cells, String(row), reasons])
  return writeXlsx([{ name: t('badRows.sheet'), columns, rows: [lines] }], language)
}
