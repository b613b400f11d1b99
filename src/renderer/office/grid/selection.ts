import type { Selection } from '@renderer/api/list-query'

/** The ticked rows: those in `ids`, or with `isAllBut` every row of the list except those. */
export interface Ticks {
  isAllBut: boolean
  ids: ReadonlySet<string>
  /** Never worked out from the list's length, which grows by itself. The server refuses a count that no longer holds. */
  count: number
}

export const noRows: Ticks = { isAllBut: false, ids: new Set(), count: 0 }
export const allRows = (total: number): Ticks => ({ isAllBut: true, ids: new Set(), count: total })

export const isTicked = ({ isAllBut, ids }: Ticks, id: string): boolean => ids.has(id) !== isAllBut

export function withTicks(ticks: Ticks, rowIds: string[], shouldTick: boolean): Ticks {
  const ids = new Set(ticks.ids)
  for (const id of rowIds) {
    if (shouldTick === ticks.isAllBut) ids.delete(id)
    else ids.add(id)
  }
  const count = ticks.count + Math.abs(ids.size - ticks.ids.size) * (shouldTick ? 1 : -1)
  return count > 0 ? { ...ticks, ids, count } : noRows
}

/** Rows that join a list after "select all" are not part of it. */
export const withArrivals = (ticks: Ticks, rowIds: string[]): Ticks =>
  ticks.isAllBut && rowIds.length > 0 ? { ...ticks, ids: new Set([...ticks.ids, ...rowIds]) } : ticks

export const toSelection = <Query>(
  { isAllBut, ids }: Ticks,
  query: Query,
  count: number,
): Selection<Query> => (isAllBut ? { query, except: [...ids], count } : { ids: [...ids] })
