import { sql } from 'kysely'
import type { ListedTable, PagePlan, PageRequest } from '../paging'
import { allOf, type Condition } from '../search'
import type { Db } from '../tables'
import { columnsOf } from './schema'

export async function countRows(db: Db, table: ListedTable, where: Condition[]): Promise<number> {
  const query = sql<{ total: number }>`select count(*) as total from ${sql.id(table)} where ${allOf(where)}`
  return (await query.execute(db)).rows[0]?.total ?? 0
}

export async function planPage(db: Db, table: ListedTable, { where, total }: PageRequest): Promise<PagePlan> {
  return {
    total: total ?? (await countRows(db, table, where)),
    source: sql.id(table),
    matching: allOf(where),
  }
}

/** One version of Hanout has one schema. */
const nullableColumns = new Map<ListedTable, string[]>()

export async function columnsWithNullsLast(db: Db, table: ListedTable): Promise<string[]> {
  const names =
    nullableColumns.get(table) ??
    (await columnsOf(db, table)).filter(({ isNullable }) => isNullable).map(({ name }) => name)
  nullableColumns.set(table, names)
  return names
}
