/** What the mouse does to cells. */
import type { MouseEvent } from 'react'
import type { ListQuery } from '@renderer/api/list-query'
import { type Point, rangeBetween } from '../cell-range'
import type { Listed } from '../columns'
import { placeOf } from '../grid-row'
import type { GridState } from '../use-grid'
import { dragCells } from './drag-cells'
import type { Writing } from './use-writing'

/** Selects cells or begins a fill. Gives false for a press that is meant for the row, as it is in any list. */
export function pressCell<Item extends Listed, Query extends ListQuery>(
  event: MouseEvent,
  { cursor, rows }: GridState<Item, Query>,
  writing: Writing<Item, Query>,
): boolean {
  const { target, button, shiftKey, ctrlKey, metaKey } = event
  const place = placeOf(target)
  const scroller = event.currentTarget.parentElement
  if (place?.column === undefined || !(target instanceof Element) || !scroller) return false
  if (button !== 0 || ctrlKey || metaKey || target.closest('a') || rows.state !== 'ready') return false
  if (!cursor.cells && (shiftKey || !target.closest('[data-in-place]'))) return false

  const pressed = { row: place.row, column: place.column }
  if (cursor.cells && target.closest('[data-fill-handle]')) {
    const source = rangeBetween(cursor.cells.active, cursor.cells.corner)
    const reach = ({ row }: Point) => ({
      ...source,
      top: Math.min(row, source.top),
      bottom: Math.max(row, source.bottom),
    })
    dragCells(scroller, pressed, {
      onMove(point) {
        const { top, bottom, first, last } = reach(point)
        cursor.toCells({ row: top, column: first }, { row: bottom, column: last })
      },
      onEnd: (point) => writing.fill(source, reach(point)),
    })
    return true
  }

  const active = shiftKey && cursor.cells ? cursor.cells.active : pressed
  cursor.toCells(active, pressed)
  dragCells(scroller, pressed, { onMove: (point) => cursor.toCells(active, point) })
  return true
}
