/** Finds the table in a sheet as people keep it: under a title, with notes and totals between its rows. */
import { limits } from '@shared/limits'
import { readNumber } from '@shared/numbers'
import { type Cell, columnLetter, isBlank, type Row, textOf } from './cells'
import type { Problems } from './problems'
import { headingRowsMax, type HeadingScore } from './read-csv'
import { type ReadOptions, readRows, type Source } from './read-rows'
import { findTotals } from './totals'

export interface Table {
  source: Source
  /** 0 when there are no headings. */
  headingRow: number
  /** The column's letter where it has none. */
  headings: string[]
  rows: Row[]
  /** Every row of the sheet, also those set aside. */
  allRows: Row[]
}

const filledOf = (row: Row): Cell[] => row.cells.filter((cell) => !isBlank(cell))
const isNumeric = (cell: Cell): boolean => typeof cell === 'number' || readNumber(textOf(cell)) !== null

/** The row with the most known headings. Failing that, the first wide one, unless it holds data. */
function findHeadings(rows: Row[], score: HeadingScore): { heading?: Row; body: Row[] } {
  const first = rows.slice(0, headingRowsMax)
  const scores = first.map((row) => score(row.cells.map(textOf)))
  const widths = first.map((row) => filledOf(row).length)
  const best = Math.max(...scores)
  const place = best > 1 ? scores.indexOf(best) : widths.findIndex((width) => width > Math.max(...widths) / 2)
  const row = rows[place]
  if (!row || (scores[place] === 0 && filledOf(row).some(isNumeric))) return { body: rows.slice(place) }
  return { heading: row, body: rows.slice(place + 1) }
}

function isNote(row: Row): boolean {
  const [first] = row.cells
  return typeof first === 'string' && /^(# |\/\/|```)/.test(first) && filledOf(row).length === 1
}

const repeats = (row: Row, heading: Row): boolean =>
  heading.cells.every((cell, column) => textOf(cell) === textOf(row.cells[column]))

function usualLength(rows: Row[]): number {
  const counts = new Map<number, number>()
  for (const { cells } of rows) counts.set(cells.length, (counts.get(cells.length) ?? 0) + 1)
  return [...counts].sort((a, b) => b[1] - a[1] || a[0] - b[0])[0]?.[0] ?? 0
}

/** In a CSV file, a stray or missing delimiter moves every later cell under the wrong heading. */
function keepAligned(rows: Row[], heading: Row, problems: Problems): Row[] {
  const expected = heading.cells.length
  const usual = usualLength(rows)
  return rows.filter((row) => {
    const found = row.cells.length
    const isLong = found > expected && (found > usual || !row.cells.slice(expected).every(isBlank))
    if (isLong) problems.at(row.number).fail('extra-cells', { found, expected })
    else if (found < expected && usual >= expected)
      problems.at(row.number).warn('missing-cells', { found, expected })
    return !isLong
  })
}

function keepRecords(rows: Row[], heading: Row | undefined, problems: Problems): Row[] {
  const totals = findTotals(rows)
  return rows.filter((row) => {
    if (totals.has(row)) problems.at(row.number).warn('total-row')
    else if (isNote(row)) problems.at(row.number).warn('note-row')
    else return !heading || !repeats(row, heading)
    return false
  })
}

function remarkOnSource({ source, headingRow, rows }: Table, problems: Problems, options: ReadOptions): void {
  const remarks = problems.at(headingRow)
  if (source.encoding && source.isEncodingGuessed)
    remarks.warn('encoding-guessed', { encoding: source.encoding })
  if (source.sheet && source.sheets.length > 1 && !options.sheet)
    remarks.warn('other-sheets', { sheet: source.sheet, sheets: source.sheets.join(', ') })
  const count = rows.filter((row) => row.isHidden).length
  if (count > 0) remarks.warn('hidden-rows', { count })
}

export async function readTable(
  bytes: Uint8Array,
  score: HeadingScore,
  problems: Problems,
  options: ReadOptions = {},
): Promise<Table> {
  const { source, rows: allRows } = await readRows(bytes, score, problems, options)
  const { heading, body } = findHeadings(allRows, score)
  const { rowsMax } = limits.sheet
  if (body.length > rowsMax) throw problems.refusal('too-many-rows', { max: rowsMax })
  if (body.length === 0) problems.at(heading?.number ?? 0).warn('no-rows')

  const records = keepRecords(body, heading, problems)
  const rows = heading && source.format === 'csv' ? keepAligned(records, heading, problems) : records
  const width = [...rows, ...(heading ? [heading] : [])].reduce(
    (widest, { cells }) => Math.max(widest, cells.findLastIndex((cell) => !isBlank(cell)) + 1),
    0,
  )
  const headings = Array.from({ length: width }, (_, at) => textOf(heading?.cells[at]) || columnLetter(at))
  const table = { source, headingRow: heading?.number ?? 0, headings, rows, allRows }
  remarkOnSource(table, problems, options)
  return table
}
