import { hashKey, useQueryClient } from '@tanstack/react-query'
import { useCallback, useRef, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { limits } from '@shared/limits'
import type { ListQuery } from '@renderer/api/list-query'
import { entityOf } from '../data/query-keys'
import { useNews } from '../live/news'
import { useToast } from '../ui/use-toast'
import type { Listed } from './columns'
import { allRows, isTicked, noRows, type Ticks, withArrivals, withTicks } from './selection'
import { indexesFrom, type ListSource, pageOf, pageQuery, type Rows } from './use-rows'

/** Which rows are ticked. Ticks last until the search or a filter changes, and only the person adds to them. */
export function useSelection<Item extends Listed, Query extends ListQuery>(
  source: ListSource<Item, Query>,
  { total, itemAt, indexOf, shift }: Rows<Item>,
) {
  const { t } = useTranslation('office')
  const toast = useToast()
  const queryClient = useQueryClient()
  const [ticks, setTicks] = useState<Ticks>(noRows)
  const anchor = useRef<{ id: string; index: number; sort?: string }>(null)

  const { keyword, filters, sort } = source.query
  const scope = hashKey([keyword, filters])
  const [seen, setSeen] = useState({ scope, shift })
  if (seen.scope !== scope || seen.shift !== shift) {
    setSeen({ scope, shift })
    setTicks(seen.scope === scope ? withArrivals(withTicks(ticks, shift.left, false), shift.arrived) : noRows)
  }
  const count = Math.min(ticks.count, total)

  // A new record may land far from the rows that are read, just as another leaves and so hides it from the count.
  useNews(({ records }) => {
    const unseen = records.filter(
      ({ id, entity, kind }) =>
        kind === 'create' && entity === entityOf[source.records] && indexOf(id) === undefined,
    )
    const ids = unseen.map(({ id }) => id)
    setTicks((current) => withArrivals(current, ids))
  })

  /** A range may span rows that were scrolled past and never read. */
  async function idsBetween(first: number, last: number): Promise<string[]> {
    const loaded = indexesFrom(first, last).flatMap((index) => itemAt(index)?.id ?? [])
    if (loaded.length === last - first + 1) return loaded

    const size = limits.pageSize.max
    const pages = await Promise.all(
      indexesFrom(pageOf(first, size), pageOf(last, size)).map((page) =>
        queryClient.fetchQuery({ ...pageQuery(source, page, size), gcTime: 0 }),
      ),
    )
    const ids = pages.flatMap((page) => page.items.map((item) => item.id))
    return ids.slice(first % size, (first % size) + last - first + 1)
  }

  function tickRange(from: number, to: number, shouldTick: boolean): void {
    if (Math.abs(to - from) >= limits.selectionMax) {
      return toast.failure(t('errors.selection-too-large', { max: limits.selectionMax }))
    }
    idsBetween(Math.min(from, to), Math.max(from, to)).then(
      (ids) => setTicks((current) => withTicks(current, ids, shouldTick)),
      toast.failure,
    )
  }

  return {
    ticks,
    count,
    tickRange,
    /** With `isRange`, every row since the last one toggled follows this one. */
    toggle(index: number, isRange: boolean): void {
      const item = itemAt(index)
      if (!item) return
      const shouldTick = !isTicked(ticks, item.id)
      const from = anchor.current
      anchor.current = { id: item.id, index, sort }
      if (isRange && count > 0 && from && from.sort === sort)
        tickRange(indexOf(from.id) ?? from.index, index, shouldTick)
      else setTicks(withTicks(ticks, [item.id], shouldTick))
    },
    tickAll: useCallback(() => setTicks(allRows(total)), [total]),
    clear: useCallback(() => setTicks(noRows), []),
  }
}

export type GridSelection = ReturnType<typeof useSelection>
