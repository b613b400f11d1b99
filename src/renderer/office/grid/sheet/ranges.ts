/** Where keys, pastes and fills land. */
import { type CellRange, heightOf, type Point, widthOf } from '../cell-range'
import type { Table } from './clipboard-text'

export interface Size {
  rows: number
  columns: number
}

const within = (value: number, count: number): number => Math.max(0, Math.min(value, count - 1))

const clamp = ({ row, column }: Point, size: Size): Point => ({
  row: within(row, size.rows),
  column: within(column, size.columns),
})

interface Move {
  key: string
  /** Ctrl or Cmd is down. */
  isFar: boolean
  isRightToLeft: boolean
  pageRows: number
}

/** The cell that a key moves to, or undefined for a key that moves nothing. */
export function pointAfterKey(move: Move, { row, column }: Point, size: Size): Point | undefined {
  const { key, isFar, isRightToLeft, pageRows } = move
  const step = isFar ? Infinity : 1
  const rightwards = isRightToLeft ? -step : step
  const targets: Record<string, Point> = {
    ArrowDown: { row: row + step, column },
    ArrowUp: { row: row - step, column },
    ArrowRight: { row, column: column + rightwards },
    ArrowLeft: { row, column: column - rightwards },
    PageDown: { row: row + pageRows, column },
    PageUp: { row: row - pageRows, column },
    Home: { row: isFar ? 0 : row, column: 0 },
    End: { row: isFar ? Infinity : row, column: Infinity },
  }
  const target = targets[key]
  return target && clamp(target, size)
}

/** Tab stops at the `stops` columns only, and carries on in the next row. */
export function pointAfterTab(from: Point, stops: number[], rows: number, isBackwards: boolean): Point {
  const ordered = isBackwards ? stops.toReversed() : stops
  const column = ordered.find((stop) => (isBackwards ? stop < from.column : stop > from.column))
  if (column !== undefined) return { row: from.row, column }
  const row = from.row + (isBackwards ? -1 : 1)
  return row < 0 || row >= rows ? from : { row, column: ordered[0] ?? from.column }
}

/** A paste begins at the selection's first cell, and repeats where the selection is a whole multiple of it. */
export function pasteRange(table: Table, selected: CellRange, size: Size) {
  const height = table.length
  const width = table.reduce((widest, row) => Math.max(widest, row.length), 0)
  const repeats = heightOf(selected) % height === 0 && widthOf(selected) % width === 0
  const { top, first } = selected
  const wanted = repeats ? selected : { top, first, bottom: top + height - 1, last: first + width - 1 }
  const end = clamp({ row: wanted.bottom, column: wanted.last }, size)
  return {
    range: { top, first, bottom: end.row, last: end.column },
    leftOut: { rows: wanted.bottom - end.row, columns: wanted.last - end.column },
    /** Undefined beyond the end of a short row. */
    textAt: ({ row, column }: Point) => table[(row - top) % height]?.[(column - first) % width],
  }
}

/** The row of `source` that a fill repeats at this row, above or below it. */
export function sourceRowOf(row: number, source: CellRange): number {
  const height = heightOf(source)
  return source.top + ((((row - source.top) % height) + height) % height)
}
