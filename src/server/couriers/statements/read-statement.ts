/** A courier's file to typed lines. It knows no database. */
import type { StatementReading, StatementRun } from '@shared/contract/statements'
import { groupBy } from '@shared/group-by'
import { directionOf, type Language } from '@shared/languages'
import { limits } from '@shared/limits'
import { toDirhams } from '@shared/money'
import type { Meaning, StatementField } from '@shared/parcels'
import { wordsOf } from '@shared/text'
import { type Cell, isBlank, type Row, textOf } from '../../sheets/cells'
import { Problems, type Remarks } from '../../sheets/problems'
import { possibleDays } from '../../sheets/read-days'
import { decimalMarkIn, type NumberStyle, readCellCentimes } from '../../sheets/read-numbers'
import { checkCell, readCellCode } from '../../sheets/read-text'
import { readTable, type Table } from '../../sheets/table'
import {
  countKnownHeadings,
  describeColumns,
  dictionaryOf,
  findPlaces,
  type Habits,
  learn,
  type Places,
} from './layout'

export interface FileLine {
  row: number
  tracking: string
  order: string
  word: string
  meaning?: Meaning
  /** Two for a date such as `01/02/2026`. */
  days: string[]
  cashCentimes?: number
  feeCentimes?: number
  netCentimes?: number
  isTotal?: boolean
  /** Why it cannot be read. */
  problem?: string
}

export interface StatementFile {
  described: StatementRun['file']
  lines: FileLine[]
  habits: Habits
}

const amountFields = ['cash', 'fee', 'returnFee', 'net'] as const
const wordsShownMax = 50
const totalLabel = /^(?:sous |grand )?(?:total|totaux|net a payer|(?:ال)?مجموع)(?: |$)/

/** Accountants write a dash for nothing, and brackets or a minus at the end for a deduction. */
function readAmount(cell: Cell, style: NumberStyle, remarks: Remarks): number | undefined {
  if (isBlank(cell) || /^[-–—]$/.test(textOf(cell)) || !checkCell(cell, remarks)) return undefined
  if (typeof cell !== 'string') return readCellCentimes(cell, style, remarks)
  const signed = textOf(cell)
    .normalize('NFKC')
    .replace(/^\((.+)\)$|^(.+)-$/, '-$1$2')
  return readCellCentimes(signed, style, remarks)
}

function lineReader(table: Table, places: Places, habits: Habits, problems: Problems) {
  const dictionary = dictionaryOf(habits)
  const cellOf = ({ cells }: Row, field: StatementField): Cell => cells[places.get(field) ?? -1] ?? ''
  const amounts = table.rows.flatMap((row) => amountFields.map((field) => cellOf(row, field)))
  const style = { seen: decimalMarkIn(amounts), chosen: habits.decimalMark }

  return (row: Row): FileLine => {
    const remarksOn = (field: StatementField): Remarks =>
      problems.at(row.number, table.headings[places.get(field) ?? -1])
    function codeOf(field: StatementField): string {
      const cell = cellOf(row, field)
      return (
        (checkCell(cell, remarksOn(field)) ? readCellCode(cell, remarksOn(field)) : undefined) ?? textOf(cell)
      )
    }
    function amountOf(field: StatementField, isSigned = true): number | undefined {
      const centimes = readAmount(cellOf(row, field), style, remarksOn(field))
      const max = limits.priceMaxCentimes
      if (centimes === undefined || (centimes <= max && centimes >= (isSigned ? -max : 0))) return centimes
      return remarksOn(field).fail('out-of-range', {
        value: toDirhams(centimes),
        min: 0,
        max: toDirhams(max),
      })
    }

    const word = textOf(cellOf(row, 'status')).slice(0, 80)
    const [tracking, order] = [codeOf('tracking'), codeOf('order')]
    const label = wordsOf(textOf(row.cells.find((cell) => !isBlank(cell))))
    const isTotal = totalLabel.test(label) && !dictionary.has(wordsOf(word))
    const read = (field: StatementField, isSigned?: boolean) =>
      isTotal ? readAmount(cellOf(row, field), style, remarksOn(field)) : amountOf(field, isSigned)

    // Some couriers write their fees as deductions.
    const fees = [read('fee'), read('returnFee')].flatMap((fee) => (fee === undefined ? [] : Math.abs(fee)))
    const feeCentimes = fees.length > 0 ? fees.reduce((sum, fee) => sum + fee) : undefined
    const netCentimes = read('net')
    const byNet = netCentimes === undefined ? undefined : Math.max(0, netCentimes + (feeCentimes ?? 0))
    const cashCentimes = places.has('cash') ? read('cash', false) : byNet
    // A plain list of payouts has no status: cash means a delivery.
    const byCash = cashCentimes ? 'delivered' : 'pending'
    const meaning = places.has('status') ? dictionary.get(wordsOf(word)) : byCash
    const days = possibleDays(cellOf(row, 'day'))
    return {
      row: row.number,
      tracking,
      order,
      word,
      meaning,
      days,
      cashCentimes,
      feeCentimes,
      netCentimes,
      isTotal,
    }
  }
}

function describeWords(lines: FileLine[]): StatementRun['file']['words'] {
  const worded = lines.filter(({ isTotal, tracking, order }) => !isTotal && (tracking || order))
  return [...groupBy(worded, ({ word }) => wordsOf(word)).values()]
    .map((same) => ({ word: same[0]?.word ?? '', meaning: same[0]?.meaning ?? null, lines: same.length }))
    .sort((a, b) => b.lines - a.lines)
    .slice(0, wordsShownMax)
}

/** Refuses a file that cannot be read at all. What is wrong with single rows is on their lines. */
export async function readStatement(
  bytes: Uint8Array,
  remembered: Habits,
  reading: StatementReading,
  language: Language,
): Promise<StatementFile> {
  const problems = new Problems(language)
  const table = await readTable(
    bytes,
    (headings) => countKnownHeadings(headings, remembered),
    problems,
    reading,
  )
  const { rowsMax } = limits.statement
  if (table.rows.length > rowsMax) throw problems.refusal('too-many-rows', { max: rowsMax })
  const places = findPlaces(table, remembered, reading.mapping)
  const habits = learn(remembered, table, reading)
  const has = (...fields: StatementField[]): boolean => fields.some((field) => places.has(field))
  const isUsable = has('tracking', 'order') && has('status', 'cash', 'net')

  // The table has set its totals and its misaligned rows aside, and the dry run shows those too.
  const totals = new Set(problems.warnings.filter(({ code }) => code === 'total-row').map(({ row }) => row))
  const slipped = problems.warnings.filter(({ code }) => code === 'missing-cells')
  const shown = new Set([
    ...totals,
    ...problems.errors.map(({ row }) => row),
    ...table.rows.map(({ number }) => number),
  ])
  const read = table.allRows
    .filter(({ number }) => isUsable && shown.has(number))
    .map(lineReader(table, places, habits, problems))
  // Without the mark, a Latin heading and a Latin value run together in an Arabic sentence.
  const colon = directionOf(language) === 'rtl' ? '\u200f: ' : ': '
  const faults = groupBy([...problems.errors, ...slipped], ({ row }) => row)
  const lines = read.map((line) => {
    const [fault] = faults.get(line.row) ?? []
    const problem = fault && (fault.column ? fault.column + colon + fault.message : fault.message)
    return { ...line, problem, isTotal: line.isTotal || totals.has(line.row) }
  })

  const warnings = problems.warnings
    .filter(({ row, code }) => row <= table.headingRow || code === 'rounded')
    .slice(0, 5)
  const { format: _format, ...source } = table.source
  const described = {
    ...source,
    columns: describeColumns(table, places),
    words: has('status') ? describeWords(lines) : [],
    isUsable,
    warnings: warnings.map(({ message }) => message),
  }
  return { described, lines, habits }
}
