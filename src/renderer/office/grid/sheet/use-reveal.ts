import { type RefObject, useEffect, useEffectEvent } from 'react'
import { useNavigate } from 'react-router-dom'
import type { ListQuery } from '@renderer/api/list-query'
import type { Point } from '../cell-range'
import type { Listed } from '../columns'
import { withShown } from '../layout/column-layout'
import type { GridState } from '../use-grid'
import type { CellKey, RowPlace } from './drafts'

export type Reveal = ReturnType<typeof useReveal>

/** Brings cells into view. */
export function useReveal<Item extends Listed, Query extends ListQuery>(
  grid: GridState<Item, Query>,
  scroller: RefObject<HTMLElement | null>,
) {
  const { cursor, columns, rows, virtual } = grid
  const navigate = useNavigate()

  function showColumn(position: number): void {
    const heading = scroller.current?.querySelector(
      `[role=columnheader][data-column="${position}"]:not([data-pinned])`,
    )
    heading?.scrollIntoView({ block: 'nearest', inline: 'nearest' })
  }

  function show({ row, column }: Point): void {
    showColumn(column)
    virtual.show(row)
  }

  // A jump may be to a list or a column that was not there yet.
  const showCursor = useEffectEvent(() => cursor.cells && show(cursor.cells.active))
  const isReady = rows.state === 'ready' && grid.rowCount > 0
  useEffect(() => {
    if (isReady) showCursor()
  }, [isReady, grid.queryHash, columns.shown.length])

  return {
    show,

    /**
     * Puts the cursor on an edited cell. One that is not near is looked for in the list where it was edited.
     * Gives false for a record that is seen to have left that place.
     */
    jumpTo({ id, columnId }: CellKey, place: RowPlace): boolean {
      const near = rows.indexOf(id)
      if (near === undefined && place.queryHash === grid.queryHash) {
        if (place.row >= rows.total || rows.itemAt(place.row)) return false
      }
      const target = near === undefined ? place : { ...place, queryHash: grid.queryHash, row: near }
      const column = columns.shown.findIndex((shown) => shown.id === columnId)
      cursor.toCellIn(target.queryHash, { row: target.row, columnId })
      if (column < 0) columns.setLayout(withShown(columns.layout, columnId, true))
      if (target.queryHash === grid.queryHash) show({ row: target.row, column })
      else void navigate({ search: target.search })
      return true
    },
  }
}
