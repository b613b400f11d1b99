import { hashKey } from '@tanstack/react-query'
import { type ReactNode, type RefObject, useId, useState } from 'react'
import type { ListQuery, Selection } from '@renderer/api/list-query'
import { usePlace } from '../live/use-place'
import { useSteadyActions } from '../live/use-steady-actions'
import type { GridColumn, Listed, RowAction } from './columns'
import { useColumnLayout } from './layout/use-column-layout'
import { useCursor } from './use-cursor'
import { type ListSource, useRows } from './use-rows'
import { useSelection } from './use-selection'
import { useVirtualRows } from './use-virtual-rows'

export interface SelectedRows<Query> {
  selection: Selection<Query>
  count: number
  /** Call it once an action has succeeded. */
  clear: () => void
}

export interface GridProps<Item, Query extends ListQuery> extends ListSource<Item, Query> {
  label: string
  /** Keep it the same between renders, so that cells are drawn only when their row changes. */
  columns: GridColumn<Item, Query>[]
  /** What a screen reader calls a row. */
  nameOf: (item: Item) => string
  /** A `Notice` for a list with no rows at all. */
  empty: ReactNode
  onOpen: (item: Item) => void
  rowActions?: (item: Item) => RowAction[]
  /** The most actions that a row has, for the width of their column. Three unless given. */
  rowActionsMax?: number
  /** The buttons for selected rows. Without it, rows cannot be selected. */
  bulkActions?: (selected: SelectedRows<Query>) => ReactNode
}

export type GridState<Item extends Listed, Query extends ListQuery> = ReturnType<typeof useGrid<Item, Query>>

const rowsWhileLoading = 12

/** All that a grid knows: its columns, the rows around the view, the ticks and the cursor. */
export function useGrid<Item extends Listed, Query extends ListQuery>(
  props: GridProps<Item, Query>,
  scroller: RefObject<HTMLElement | null>,
) {
  const id = useId()
  const columns = useColumnLayout(props.records, props.columns)

  // The rows in view decide which pages are read, and the pages say how many rows there are.
  const [slotCount, setSlotCount] = useState(rowsWhileLoading)
  const virtual = useVirtualRows(scroller, slotCount)
  const inView = { first: virtual.slots[0]?.index ?? 0, last: virtual.slots.at(-1)?.index ?? 0 }
  const rows = useRows(props, inView)
  const rowCount = rows.state === 'loading' ? rowsWhileLoading : rows.total
  if (rowCount !== slotCount) setSlotCount(rowCount)

  const selection = useSelection(props, rows)
  const queryHash = hashKey([props.query])
  const cursor = useCursor(queryHash, rows, columns.shown)
  const place = usePlace({ scroller, queryHash, virtual, rows, cursor })
  const rowActions = useSteadyActions(props.rowActions, rows, inView)

  const isCursorDrawn = cursor.row >= inView.first && cursor.row <= inView.last
  const cellId = cursor.cells ? `-${cursor.cells.active.column}` : ''
  return {
    props: { ...props, rowActions },
    id,
    queryHash,
    columns,
    virtual,
    inView,
    rows,
    rowCount,
    selection,
    cursor,
    place,
    /** The id of the row's or the cell's element, while it is drawn. */
    cursorId: isCursorDrawn ? `${id}-${cursor.row}${cellId}` : undefined,
  }
}
