/** What keys and clicks do to whole rows. */
import type { KeyboardEvent, MouseEvent } from 'react'
import type { ListQuery } from '@renderer/api/list-query'
import { shortcutOf } from '../ui/use-shortcut'
import type { Listed } from './columns'
import { focusGrid, rowAfterKey } from './grid-focus'
import { placeOf } from './grid-row'
import type { GridState } from './use-grid'

export function rowInput<Item extends Listed, Query extends ListQuery>(grid: GridState<Item, Query>) {
  const { rows, virtual, selection, cursor } = grid
  const { onOpen, rowActions, bulkActions } = grid.props

  function moveTo(index: number, isSelecting: boolean): void {
    if (isSelecting && bulkActions) selection.tickRange(Math.max(cursor.row, 0), index, true)
    cursor.toRow(index)
    virtual.show(index)
  }

  function actionFor(event: KeyboardEvent): (() => void) | undefined {
    const shortcut = shortcutOf(event)
    if (shortcut === 'Escape' && selection.count > 0) return selection.clear
    if (event.target !== event.currentTarget) return undefined
    const hasRows = rows.state === 'ready' && rows.total > 0
    // Taken even with nothing to tick, or the browser would select the whole page's text.
    if (shortcut === 'mod+a') return hasRows && bulkActions ? selection.tickAll : () => {}
    if (!hasRows) return undefined

    const from = cursor.row < 0 ? virtual.firstInView() - 1 : cursor.row
    const target = rowAfterKey(event.key, from, { total: rows.total, rows: virtual.rowsPerView() })
    if (target !== undefined) return () => moveTo(target, event.shiftKey)

    const item = grid.cursorId ? rows.itemAt(cursor.row) : undefined
    if (!item || event.repeat) return undefined
    if (shortcut === 'Enter') return () => onOpen(item)
    if (shortcut === ' ' && bulkActions) return () => selection.toggle(cursor.row, event.shiftKey)
    return rowActions?.(item).find((action) => action.shortcut === shortcut)?.run
  }

  return {
    onKeyDown(event: KeyboardEvent): void {
      const action = actionFor(event)
      if (!action) return
      event.preventDefault()
      action()
    },

    /** Arriving by Tab, or by the down arrow from the search box, lands on a row. */
    onKeyUp({ key, target, currentTarget }: KeyboardEvent): void {
      const hasArrived = target === currentTarget && (key === 'Tab' || key === 'ArrowDown')
      if (hasArrived && cursor.row < 0) cursor.toRow(virtual.firstInView())
    },

    onClick(event: MouseEvent): void {
      const place = placeOf(event.target)
      const item = place && rows.itemAt(place.row)
      if (!item) return
      cursor.toRow(place.row)
      focusGrid()
      const isSelecting = place.isOnTick || event.shiftKey || event.ctrlKey || event.metaKey
      if (isSelecting && bulkActions) selection.toggle(place.row, event.shiftKey)
      else onOpen(item)
    },
  }
}
