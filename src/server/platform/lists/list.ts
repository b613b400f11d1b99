import { sql } from 'kysely'
import type { Entity } from '@shared/models'
import type { ListedTable } from '../database/paging'
import type { Condition } from '../database/search'
import type { Db } from '../database/tables'
import type { Filter } from './filters'

/** What a list can be searched, sorted and filtered by. Keys are plain field names. */
export interface List<Table extends ListedTable = ListedTable> {
  table: Table
  subject: Entity
  /** Holds for every row that the list may show. */
  always?: Condition
  search?(keyword: string, db: Db): Condition | Promise<Condition>
  /** Field to column. Every list also sorts by `createdAt` and `id`. */
  sorts: Record<string, string>
  filters: Record<string, Filter>
  /** A small table that says how many rows there are of each kind, and the filters that it can answer. */
  tallies?: { table: 'orderTallies'; filters: Record<string, Filter> }
  /** The most rows that one action takes, where that is not `limits.selectionMax`. */
  selectionMax?: number
}

export const notDeleted: Condition = sql`"isDeleted" = 0`
