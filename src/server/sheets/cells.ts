/** What a workbook holds besides text and numbers. A date's text is its day, `2026-12-31`. */
export interface SpecialCell {
  kind: 'date' | 'error' | 'uncomputed'
  text: string
}

/** An empty cell is ''. Only workbooks have numbers: in a CSV file every cell is text. */
export type Cell = string | number | SpecialCell

export interface Row {
  /** As a spreadsheet numbers it, from 1. */
  number: number
  cells: Cell[]
  isHidden?: boolean
}

export function textOf(cell: Cell = ''): string {
  if (typeof cell === 'string') return cell.trim()
  if (typeof cell === 'object') return cell.text
  const text = String(cell)
  // A spreadsheet shows 15 digits, and what it stores beyond them is noise.
  return text.length <= 15 ? text : String(Number(cell.toPrecision(15)))
}

export const isBlank = (cell: Cell = ''): boolean => typeof cell === 'string' && !/[^\s\p{Cf}]/u.test(cell)

/** `A` for 0, `AA` for 26. */
export function columnLetter(index: number): string {
  const letter = String.fromCharCode(65 + (index % 26))
  return index < 26 ? letter : columnLetter(Math.floor(index / 26) - 1) + letter
}

const dayMs = 86_400_000
const serialOf1970 = 25_569

/** Spreadsheets count days from the end of 1899. */
export const toSerial = (utcMs: number): number => utcMs / dayMs + serialOf1970
export const dayOfSerial = (serial: number): string =>
  new Date(Math.round((serial - serialOf1970) * dayMs)).toISOString().slice(0, 10)
