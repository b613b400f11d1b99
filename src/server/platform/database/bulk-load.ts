import type { Database } from './database'
import { engineOf } from './engine'
import type { SearchedTable } from './search'
import type { Db } from './tables'

/** As many rows as one transaction indexes for searching. */
export const rowsPerTurn = 10_000

export interface LoadOptions {
  /** For a load that adds no row: the columns that it writes. What holds none of them is left alone. */
  onlyColumns?: string[]
  /** Call `catchUpSearch` after the commit. */
  leavesBacklog?: boolean
}

/**
 * Runs `load`, which adds or changes about `rowCount` rows, in the engine's quickest way. Meanwhile, find the table's
 * rows by `id` or `seq` only. Here alone may new rows bring their own `seq`.
 */
export const bulkLoad = (
  tx: Db,
  table: SearchedTable,
  rowCount: number,
  load: () => Promise<void>,
  options: LoadOptions = {},
): Promise<void> => engineOf(tx).bulkLoad(tx, table, rowCount, load, options)

export const catchUpSearch = (database: Database, table: SearchedTable, stop?: AbortSignal): Promise<void> =>
  engineOf(database.read).catchUpSearch(database, table, stop)
