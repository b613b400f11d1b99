import { limits } from '@shared/limits'
import { type Cell, dayOfSerial, isBlank, type Row, textOf } from '../cells'
import type { Problems } from '../problems'
import { headingRowsMax } from '../read-csv'
import type { Attributes } from './archive'
import { RichText, type SheetEntry, type Workbook } from './workbook'

const daysFrom1900To1904 = 1462
const lastSerial = 2_958_465
const lastRowNumber = 1_048_576

/** 0 for `A7`. */
function columnOf(reference: string): number {
  let column = 0
  for (let at = 0; reference.charCodeAt(at) >= 65; at++) column = column * 26 + reference.charCodeAt(at) - 64
  return column - 1
}

const rowOf = (reference: string): number => Number(reference.replace(/\D/g, ''))

/** A format can be part of the meaning: 42 shown as `0042` is that code, and 0.15 shown as `15%` is no price. */
function numberCell(value: number, format: string, { countsFrom1904 }: Workbook): Cell {
  if (format === '') return value
  if (/^00+$/.test(format) && Number.isInteger(value) && value >= 0 && value < 1e15)
    return String(value).padStart(format.length, '0')
  if (format.includes('%')) return `${textOf(value * 100)}%`
  const isDate = /[dmyhs]/i.test(format) && !/[#?]|^0/.test(format) && value >= 0 && value < lastSerial
  if (!isDate) return value
  return { kind: 'date', text: dayOfSerial(value + (countsFrom1904 ? daysFrom1900To1904 : 0)) }
}

function toCell({ t: type, s: style }: Attributes, text: string, hasFormula: boolean, book: Workbook): Cell {
  if (type === 'str' || type === 'inlineStr') return text
  if (text === '') return hasFormula ? { kind: 'uncomputed', text: '=' } : ''
  if (type === 's') return book.strings[Number(text)] ?? { kind: 'error', text: '#REF!' }
  if (type === 'b') return text === '0' || text === 'false' ? 'FALSE' : 'TRUE'
  if (type === 'e') return { kind: 'error', text }
  if (type === 'd') return { kind: 'date', text: text.slice(0, 10) }
  const value = Number(text)
  return Number.isFinite(value) ? numberCell(value, book.formats[Number(style ?? 0)] ?? '', book) : text
}

/** A category merged down over its products is meant for each of them, and stored in the first alone. */
function fillMergedCells(rows: Row[], ranges: string[], countCells: (added: number) => void): void {
  const places = new Map(rows.map((row, place) => [row.number, place]))
  for (const range of ranges) {
    const [from = '', to = ''] = range.split(':')
    const column = columnOf(from)
    const top = places.get(rowOf(from))
    const cell = top === undefined ? undefined : rows[top]?.cells[column]
    if (top === undefined || cell === undefined) continue
    const lastRow = rowOf(to)
    for (let place = top + 1; ; place++) {
      const row = rows[place]
      if (!row || row.number > lastRow || !isBlank(row.cells[column])) break
      countCells(Math.max(1, column + 1 - row.cells.length))
      while (row.cells.length < column) row.cells.push('')
      row.cells[column] = cell
    }
  }
}

/** The rows that are not blank. A formula gives the value that was last computed for it. */
export async function readSheet(
  book: Workbook,
  sheet: SheetEntry,
  problems: Problems,
  progress?: (fraction: number) => void,
): Promise<Row[]> {
  const { rowsMax, columnsMax, cellsMax } = limits.sheet
  const rows: Row[] = []
  const merged: string[] = []
  const content = new RichText(problems)
  let row: Row = { number: 0, cells: [] }
  let cell: Attributes = {}
  let column = -1
  let hasFormula = false
  let cellCount = 0

  function countCells(added: number): void {
    cellCount += added
    if (cellCount > cellsMax) throw problems.refusal('too-many-cells', { max: cellsMax })
  }

  function endCell(): void {
    const value = toCell(cell, content.take(), hasFormula, book)
    if (value === '') return
    if (column >= columnsMax) throw problems.refusal('too-many-columns', { max: columnsMax })
    while (row.cells.length < column) row.cells.push('')
    row.cells[column] = value
  }

  function endRow(): void {
    if (row.cells.every(isBlank)) return
    if (!Number.isInteger(row.number) || row.number < 1 || row.number > lastRowNumber)
      throw problems.refusal('damaged')
    countCells(row.cells.length)
    if (rows.push(row) > rowsMax + headingRowsMax) throw problems.refusal('too-many-rows', { max: rowsMax })
  }

  await book.archive.read(sheet.path, {
    progress,
    open(name, attributes) {
      content.open(name)
      if (name === 'c') {
        cell = attributes
        column = attributes.r ? columnOf(attributes.r) : column + 1
        hasFormula = false
      } else if (name === 'row') {
        const isHidden = attributes.hidden === '1' || attributes.hidden === 'true'
        row = { number: Number(attributes.r) || row.number + 1, cells: [], isHidden }
        column = -1
      } else if (name === 'f') hasFormula = true
      else if (name === 'mergeCell' && merged.length < lastRowNumber) merged.push(attributes.ref ?? '')
    },
    text: (text) => content.text(text),
    close(name) {
      content.close(name)
      if (name === 'c') endCell()
      else if (name === 'row') endRow()
    },
  })
  if (merged.length > 0) fillMergedCells(rows, merged, countCells)
  return rows
}
