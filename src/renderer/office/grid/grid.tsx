import { useRef } from 'react'
import type { ListQuery } from '@renderer/api/list-query'
import type { Listed } from './columns'
import { GridView } from './grid-view'
import { rowInput } from './row-input'
import { type GridProps, useGrid } from './use-grid'

export type { SelectedRows } from './use-grid'

/** The one list of the office. The server searches, filters and sorts; only the rows in view are read and drawn. */
export function Grid<Item extends Listed, Query extends ListQuery>(props: GridProps<Item, Query>) {
  const scroller = useRef<HTMLDivElement>(null)
  const grid = useGrid(props, scroller)
  return <GridView ref={scroller} grid={grid} input={rowInput(grid)} />
}
