import { useMemo } from 'react'
import type { ListQuery } from '@renderer/api/list-query'
import { supports } from '../../api'
import type { Records } from '../../data/query-keys'
import type { GridColumn } from '../columns'
import { arrange, readLayout } from './column-layout'
import { useRemembered } from './use-remembered'

export type GridColumns<Item> = ReturnType<typeof useColumnLayout<Item, ListQuery>>

/** A grid's columns as this person has arranged them. */
export function useColumnLayout<Item, Query extends ListQuery>(
  records: Records,
  columns: GridColumn<Item, Query>[],
) {
  const [layout, setLayout] = useRemembered(`columns.${records}`, readLayout)
  return useMemo(() => {
    const offered = columns.filter(({ needs }) => supports(needs))
    const all = arrange(offered, layout)
    return { layout, setLayout, all, shown: all.filter(({ isShown }) => isShown) }
  }, [columns, layout, setLayout])
}

/** The ids of the columns on screen, in their order. */
export function useVisibleColumnIds<Item, Query extends ListQuery>(
  records: Records,
  columns: GridColumn<Item, Query>[],
): string[] {
  return useColumnLayout(records, columns).shown.map(({ id }) => id)
}
