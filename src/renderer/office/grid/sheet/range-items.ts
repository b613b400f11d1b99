import { limits } from '@shared/limits'
import { ApiError } from '@renderer/api/api-error'
import type { ListQuery } from '@renderer/api/list-query'
import { queryClient } from '../../data/query-client'
import type { CellRange } from '../cell-range'
import type { Listed } from '../columns'
import type { GridState } from '../use-grid'
import { indexesFrom, pageOf } from '../use-rows'

/** The rows of a range, if they are all at hand. */
export function loadedItems<Item extends Listed, Query extends ListQuery>(
  { rows }: GridState<Item, Query>,
  { top, bottom }: CellRange,
): Item[] | undefined {
  const items = indexesFrom(top, bottom).map((row) => rows.itemAt(row))
  return items.every((item) => item !== undefined) ? items : undefined
}

/** The rows of a range, with those that were never on screen. */
export async function readItems<Item extends Listed, Query extends ListQuery>(
  grid: GridState<Item, Query>,
  range: CellRange,
): Promise<Item[]> {
  const loaded = loadedItems(grid, range)
  if (loaded) return loaded

  const { list, query, records } = grid.props
  const limit = limits.pageSize.max
  const pageNumbers = indexesFrom(pageOf(range.top, limit), pageOf(range.bottom, limit))
  const pages = await Promise.all(pageNumbers.map((page) => list({ ...query, page, limit })))
  const read = pages.flatMap((page) => page.items).slice(range.top % limit)

  const items = indexesFrom(range.top, range.bottom).map((row, offset) => {
    const shown = grid.rows.itemAt(row)
    // An edit starts from the values that the person saw.
    return !shown || shown.id === read[offset]?.id ? (shown ?? read[offset]) : undefined
  })
  // Had the list moved under the range, every value would land on a neighbour's row.
  const isSteady = pages.every(({ total }) => total === grid.rows.total)
  const isWhole = items.every((item) => item !== undefined)
  if (isSteady && isWhole && new Set(items.map(({ id }) => id)).size === items.length) return items
  void queryClient.invalidateQueries({ queryKey: ['shop', records] })
  throw new ApiError('selection-changed', 'The list is no longer as it was')
}
