import {
  hashKey,
  keepPreviousData,
  type QueryClient,
  queryOptions,
  useQueries,
  useQuery,
  useQueryClient,
} from '@tanstack/react-query'
import { useEffect } from 'react'
import type { Page } from '@shared/models'
import type { ListQuery } from '@renderer/api/list-query'
import { keys, type Records } from '../data/query-keys'
import type { Shift } from '../live/row-shift'
import { useShownPages } from '../live/use-shown-pages'
import { useSettled } from '../ui/use-settled'
import type { Listed } from './columns'

export interface ListSource<Item, Query extends ListQuery> {
  records: Records
  list: (query: Query, signal?: AbortSignal) => Promise<Page<Item>>
  query: Query
}

export interface Rows<Item> {
  total: number
  /** Undefined while the row's page is on its way. */
  itemAt: (index: number) => Item | undefined
  /** Undefined for a record that is not in the pages around the view. */
  indexOf: (id: string) => number | undefined
  /** A new object each time that the same list has been read again and differs. */
  shift: Shift
  /** Whether someone else has just changed this record. */
  isFresh: (id: string) => boolean
  /** `outdated` rows belong to the previous search, and stay until the new ones arrive. */
  state: 'loading' | 'failed' | 'outdated' | 'ready'
  error: Error | null
  retry: () => void
}

const rowsPerPage = 100
const rowsReadAhead = 30
const sparePagesMax = 20
/** Pages that the scrollbar passes more quickly than this are never asked for. */
const dragPauseMs = 60

export const pageOf = (index: number, size = rowsPerPage): number => Math.floor(index / size) + 1

export const indexesFrom = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, offset) => first + offset)

export function pageQuery<Item, Query extends ListQuery>(
  { records, list, query }: ListSource<Item, Query>,
  page: number,
  limit = rowsPerPage,
) {
  const paged = { ...query, page, limit }
  return queryOptions({ queryKey: keys.list(records, paged), queryFn: ({ signal }) => list(paged, signal) })
}

function forgetOldPages(queryClient: QueryClient, records: Records): void {
  const cache = queryClient.getQueryCache()
  const spare = cache
    .findAll({ queryKey: keys.list(records, { limit: rowsPerPage }) })
    .filter((page) => page.getObserversCount() === 0)
    .toSorted((a, b) => b.state.dataUpdatedAt - a.state.dataUpdatedAt)
  for (const page of spare.slice(sparePagesMax)) cache.remove(page)
}

/** Reads the pages around the rows in view. The first page is always read, since it gives the list its length. */
export function useRows<Item extends Listed, Query extends ListQuery>(
  source: ListSource<Item, Query>,
  inView: { first: number; last: number },
): Rows<Item> {
  const queryClient = useQueryClient()
  const head = useQuery({ ...pageQuery(source, 1), placeholderData: keepPreviousData })

  const firstPage = Math.max(2, pageOf(inView.first - rowsReadAhead))
  const lastPage = Math.min(pageOf(inView.last + rowsReadAhead), head.data?.pageCount ?? 0)
  const place = `${firstPage}-${lastPage}`
  const enabled = useSettled(place, dragPauseMs) === place
  const others = useQueries({
    queries: indexesFrom(firstPage, lastPage).map((page) => ({ ...pageQuery(source, page), enabled })),
  })
  const pages = [head, ...others]

  useEffect(
    () => forgetOldPages(queryClient, source.records),
    [queryClient, source.records, head.data, place],
  )

  // Pages that disagree on the total were read on either side of a change, and would repeat or skip a row.
  const newest = pages.reduce((a, b) => (b.dataUpdatedAt > a.dataUpdatedAt ? b : a))
  const total = newest.data?.total ?? 0
  useEffect(() => {
    for (const page of pages) {
      if (page.isSuccess && !page.isFetching && page.data.total !== total) void page.refetch()
    }
  })

  const startOf = (position: number): number =>
    position === 0 ? 0 : (firstPage + position - 2) * rowsPerPage
  const shown = useShownPages({
    listHash: head.data && !head.isPlaceholderData ? hashKey([source.query]) : undefined,
    isNewestFirst: (source.query.sort ?? '-createdAt') === '-createdAt',
    total,
    pages: new Map(pages.flatMap(({ data }, position) => (data ? [[startOf(position), data]] : []))),
    isUneven: pages.some((page) => page.isRefetching || (page.isSuccess && page.data.total !== total)),
  })

  const failed = pages.filter((page) => page.isError)
  const withoutRows = head.isError ? 'failed' : 'loading'
  const withRows = head.isPlaceholderData ? 'outdated' : 'ready'
  return {
    total: shown.total,
    itemAt: (index) => shown.rows.get(index),
    indexOf: (id) => shown.indexes.get(id),
    shift: shown.shift,
    isFresh: shown.isFresh,
    state: head.data ? withRows : withoutRows,
    error: failed[0]?.error ?? null,
    // Whatever else failed with the list, such as the menu's counts, is read again with it.
    retry: () => void queryClient.invalidateQueries({ queryKey: keys.shop }),
  }
}
