import {
  type ColumnDef,
  functionalUpdate,
  rowSortingFeature,
  type SortingState,
  tableFeatures,
  useTable,
} from '@tanstack/react-table'
import { useMemo } from 'react'
import type { GridColumn, Listed } from './columns'
import { useListAddress } from './list-address'

const features = tableFeatures({ rowSortingFeature })

const noRows: Listed[] = []

/** The headings and their sorting. Rows stay out of the table, which would hold only the few in view. */
export function useGridTable<Item>(columns: GridColumn<Item>[], sort: string | undefined) {
  const { change } = useListAddress()

  const definitions = useMemo(
    () =>
      columns.map(({ id, align, sort: field }): ColumnDef<typeof features, Listed> => ({
        id: field ?? id,
        accessorKey: 'id',
        enableSorting: field !== undefined,
        sortDescFirst: align === 'end',
      })),
    [columns],
  )
  const sorting: SortingState = useMemo(
    () => (sort ? [{ id: sort.replace(/^-/, ''), desc: sort.startsWith('-') }] : []),
    [sort],
  )

  return useTable({
    features,
    columns: definitions,
    data: noRows,
    state: { sorting },
    manualSorting: true,
    enableMultiSort: false,
    enableSortingRemoval: false,
    onSortingChange(update) {
      const [next] = functionalUpdate(update, sorting)
      change({ sort: next && `${next.desc ? '-' : ''}${next.id}` })
    },
  })
}
