import type { Selection } from '@renderer/api/list-query'

/** The ticked rows: those in `ids`, or with `isAllBut` every row of the list except those. */
export interface Ticks {
  isAllBut: boolean
  ids: ReadonlySet<string>
}

export const noRows: Ticks = { isAllBut: false, ids: new Set() }
export const allRows: Ticks = { isAllBut: true, ids: new Set() }

export const isTicked = ({ isAllBut, ids }: Ticks, id: string): boolean => ids.has(id) !== isAllBut

export const countTicked = ({ isAllBut, ids }: Ticks, total: number): number =>
  isAllBut ? Math.max(0, total - ids.size) : ids.size

export function withTicks(ticks: Ticks, rowIds: string[], shouldTick: boolean): Ticks {
  const ids = new Set(ticks.ids)
  for (const id of rowIds) {
    if (shouldTick === ticks.isAllBut) ids.delete(id)
    else ids.add(id)
  }
  return { ...ticks, ids }
}

export const toSelection = <Query>(
  { isAllBut, ids }: Ticks,
  query: Query,
  count: number,
): Selection<Query> => (isAllBut ? { query, except: [...ids], count } : { ids: [...ids] })
