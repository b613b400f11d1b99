import { sql } from 'kysely'
import type { ListedTable, PagePlan } from '../paging'
import { allOf, type Condition } from '../search'
import type { Db } from '../tables'
import { columnsOf } from './schema'

export async function planPage(db: Db, table: ListedTable, where: Condition[]): Promise<PagePlan> {
  const matching = allOf(where)
  const source = sql.id(table)
  const { rows } = await sql<{
    total: number
  }>`select count(*) as total from ${source} where ${matching}`.execute(db)
  return { total: rows[0]?.total ?? 0, source, matching }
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
