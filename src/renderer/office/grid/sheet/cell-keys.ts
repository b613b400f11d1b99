/** What keys do while the cursor is on a cell and nothing is being typed. */
import type { KeyboardEvent } from 'react'
import type { ListQuery } from '@renderer/api/list-query'
import { shortcutOf } from '../../ui/use-shortcut'
import { type CellRange, type Point, rangeBetween } from '../cell-range'
import type { Listed } from '../columns'
import { isTicked } from '../selection'
import type { GridState } from '../use-grid'
import { pointAfterKey, pointAfterTab } from './ranges'
import type { Reveal } from './use-reveal'
import type { Writing } from './use-writing'

/** Gives what a key does, or nothing for one that is left to the editor and the page. */
export function cellActionFor<Item extends Listed, Query extends ListQuery>(
  event: KeyboardEvent,
  grid: GridState<Item, Query>,
  writing: Writing<Item, Query>,
  { show }: Reveal,
): (() => void) | undefined {
  const { cursor, rows, columns, virtual, selection } = grid
  if (!cursor.cells) return undefined
  const { active, corner } = cursor.cells
  const range = rangeBetween(active, corner)
  const size = { rows: rows.total, columns: columns.shown.length }

  function moveTo(point: Point): void {
    cursor.toCells(point)
    show(point)
  }

  function stretchTo(point: Point): void {
    cursor.toCells(active, point)
    show(point)
  }

  /** A single row takes after the one above it. */
  function fillDown(): void {
    const top = range.top === range.bottom ? range.top - 1 : range.top
    const source: CellRange = { ...range, top, bottom: top }
    if (top >= 0) writing.fill(source, { ...range, top })
  }

  function tickRows(): void {
    const item = rows.itemAt(active.row)
    if (!grid.props.bulkActions) return
    selection.tickRange(range.top, range.bottom, !item || !isTicked(selection.ticks, item.id))
  }

  const move = {
    key: event.key,
    isFar: event.ctrlKey || event.metaKey,
    isRightToLeft: document.dir === 'rtl',
    pageRows: virtual.rowsPerView(),
  }
  const target = event.altKey ? undefined : pointAfterKey(move, event.shiftKey ? corner : active, size)
  if (target) return () => (event.shiftKey ? stretchTo(target) : moveTo(target))

  switch (shortcutOf(event)) {
    case 'Tab': {
      const stops = columns.shown.flatMap(({ edit }, position) => (edit ? position : []))
      return () => moveTo(pointAfterTab(active, stops, size.rows, event.shiftKey))
    }
    case 'Enter':
      return () =>
        moveTo({
          ...active,
          row: Math.max(0, Math.min(active.row + (event.shiftKey ? -1 : 1), size.rows - 1)),
        })
    case 'Escape':
      return () => cursor.toRow(active.row)
    case 'Delete':
    case 'Backspace':
      return () => writing.write(range, () => '')
    case 'mod+d':
      return fillDown
    case 'mod+a':
      return () => cursor.toCells({ row: 0, column: 0 }, { row: size.rows - 1, column: size.columns - 1 })
    case ' ':
      return tickRows
    default:
      return undefined
  }
}
