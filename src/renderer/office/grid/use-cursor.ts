import { useState } from 'react'
import type { Shift } from '../live/row-shift'
import type { Point } from './cell-range'
import type { Rows } from './use-rows'

/** The keyboard is on a whole row, or on one of its cells. */
interface Cursor {
  /** -1 until a row has been reached. */
  row: number
  /** Columns are named by id, so that the cursor stays on them when they are moved. */
  cell?: {
    columnId: string
    /** The far corner of the selected range. */
    corner: { row: number; columnId: string }
  }
}

const nowhere: Cursor = { row: -1 }

const shifted = ({ row, cell }: Cursor, { indexNow }: Shift): Cursor => ({
  row: indexNow(row),
  cell: cell && { ...cell, corner: { ...cell.corner, row: indexNow(cell.corner.row) } },
})

/** Where the keyboard is in a list. Another search, filter or sort is another list, with no cursor yet. */
export function useCursor(queryHash: string, { total, shift }: Rows<unknown>, columns: { id: string }[]) {
  const [held, setHeld] = useState({ queryHash, cursor: nowhere })
  const { row: heldRow, cell } = held.queryHash === queryHash ? held.cursor : nowhere
  const row = Math.min(heldRow, total - 1)

  // The cursor stays on its record when the rows move.
  const [followed, setFollowed] = useState({ shift, rowBefore: heldRow })
  if (followed.shift !== shift) {
    setFollowed({ shift, rowBefore: heldRow })
    if (held.queryHash === queryHash) setHeld({ queryHash, cursor: shifted(held.cursor, shift) })
  }

  function pointOf(place: { row: number; columnId: string }): Point | undefined {
    const column = columns.findIndex(({ id }) => id === place.columnId)
    return row < 0 || column < 0 ? undefined : { row: Math.min(place.row, total - 1), column }
  }
  const active = cell && pointOf({ row, columnId: cell.columnId })
  const idAt = ({ column }: Point): string => columns[column]?.id ?? ''

  return {
    row,
    /** Where it was before the rows last moved. */
    rowBefore: followed.rowBefore,
    /** Absent while the cursor is on a whole row. */
    cells: cell && active && { active, corner: pointOf(cell.corner) ?? active },
    toRow: (index: number): void => setHeld({ queryHash, cursor: { row: index } }),
    toCells(point: Point, corner = point): void {
      const cells = { columnId: idAt(point), corner: { row: corner.row, columnId: idAt(corner) } }
      setHeld({ queryHash, cursor: { row: point.row, cell: cells } })
    },
    /** For a cell of a list, or of a column, that is about to be shown. */
    toCellIn(listHash: string, place: { row: number; columnId: string }): void {
      const cursor = { row: place.row, cell: { columnId: place.columnId, corner: place } }
      setHeld({ queryHash: listHash, cursor })
    },
  }
}
