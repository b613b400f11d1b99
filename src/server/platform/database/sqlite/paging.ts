import { type RawBuilder, sql } from 'kysely'
import { notDeleted } from '../../lists/list'
import type { ListedTable, PagePlan, SortKey } from '../paging'
import { allOf, type Condition } from '../search'
import type { Db } from '../tables'
import { fewRows, isAmong } from './search'

/** Left to itself, SQLite would fetch and sort every matching row, where walking the sort's index needs neither. */
async function walkInOrder(db: Db, table: ListedTable, sort: SortKey[]): Promise<RawBuilder<unknown>> {
  const index = `${table}_by_${sort[0]?.column}`
  const { rows } = await sql`select 1 from sqlite_schema where name = ${index}`.execute(db)
  return rows.length > 0 ? sql`${sql.id(table)} indexed by ${sql.id(index)}` : sql.id(table)
}

/** Whether walking `source` would have to fetch each row to test it. */
async function visitsRows(db: Db, source: RawBuilder<unknown>, matching: Condition): Promise<boolean> {
  const { rows } = await sql<{ parent: number; detail: string }>`
    explain query plan select seq from ${source} where ${matching}`.execute(db)
  return rows.some(({ parent, detail }) => parent === 0 && / USING INDEX \w+_by_/.test(detail))
}

/** Counts the matching rows. If the sort's index lacks a filtered column, it also lists them, to be walked by `seq` alone. */
async function findMatches(
  db: Db,
  table: ListedTable,
  inOrder: RawBuilder<unknown>,
  matching: Condition,
): Promise<{ total: number; matching: Condition }> {
  if (await visitsRows(db, inOrder, matching)) {
    const { rows } = await sql<{ seqs: string }>`
      select json_group_array(seq) as seqs from ${sql.id(table)} where ${matching}`.execute(db)
    const seqs = JSON.parse(rows[0]?.seqs ?? '[]') as number[]
    return { total: seqs.length, matching: isAmong(seqs) }
  }
  const { rows } = await sql<{ total: number }>`
    select count(*) as total from ${sql.id(table)} where ${matching}`.execute(db)
  return { total: rows[0]?.total ?? 0, matching }
}

/** SQLite counts a whole table by its pages, ten times as fast as it tests each row. */
async function countLive(db: Db, table: ListedTable): Promise<number> {
  const rows = sql`select count(*) from ${sql.id(table)}`
  const counted = await sql<{
    total: number
  }>`select (${rows}) - (${rows} where "isDeleted" = 1) as total`.execute(db)
  return counted.rows[0]?.total ?? 0
}

export async function planPage(
  db: Db,
  table: ListedTable,
  where: Condition[],
  sort: SortKey[],
): Promise<PagePlan> {
  const inOrder = await walkInOrder(db, table, sort)
  const isUnfiltered = where.length === 1 && where[0] === notDeleted
  const { total, matching } = isUnfiltered
    ? { total: await countLive(db, table), matching: notDeleted }
    : await findMatches(db, table, inOrder, allOf(where))
  return { total, matching, source: total > fewRows ? inOrder : sql.id(table) }
}
