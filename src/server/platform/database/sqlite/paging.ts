import { type RawBuilder, sql } from 'kysely'
import { notDeleted } from '../../lists/list'
import type { ListedTable, PagePlan, PageRequest } from '../paging'
import { allOf, type Condition } from '../search'
import type { Db } from '../tables'
import { areFew, findRows, isAmong, lastSeqOf, rowSetOf } from './row-sets'

/** One version of Hanout has one schema. */
let indexNames: Set<string> | undefined

/** Left to itself, SQLite would fetch and sort every matching row, where walking the sort's index needs neither. */
async function walkInOrder(db: Db, table: ListedTable, column?: string): Promise<RawBuilder<unknown>> {
  if (!indexNames) {
    const { rows } = await sql<{ name: string }>`select name from sqlite_schema`.execute(db)
    indexNames = new Set(rows.map(({ name }) => name))
  }
  const index = `${table}_by_${column}`
  return sql.raw(indexNames.has(index) ? `"${table}" indexed by "${index}"` : `"${table}"`)
}

/** Whether walking `source` would have to fetch each row to test it. */
async function visitsRows(db: Db, source: RawBuilder<unknown>, matching: Condition): Promise<boolean> {
  const { rows } = await sql<{ parent: number; detail: string }>`
    explain query plan select seq from ${source} where ${matching}`.execute(db)
  return rows.some(({ parent, detail }) => parent === 0 && / USING INDEX \w+_by_/.test(detail))
}

const isPlain = (where: Condition[]): boolean =>
  where.every((condition) => condition === notDeleted || rowSetOf(condition))

/**
 * A whole table is counted by its pages, ten times as fast as row by row, and a search knows how many it found. Only the
 * deleted are then left to take off.
 */
function countOf(table: ListedTable, where: Condition[]): RawBuilder<unknown> {
  const rows = sql`select count(*) from ${sql.id(table)}`
  const found = where.filter((condition) => condition !== notDeleted)
  if (!isPlain(found) || found.length > 1) return sql`(${rows} where ${allOf(where)})`

  const all = found[0] ? rowSetOf(found[0])?.seqs.length : sql`(${rows})`
  if (found.length === where.length) return sql`${all}`
  return sql`${all} - (${rows} where "isDeleted" = 1 and ${allOf(found)})`
}

export async function countRows(db: Db, table: ListedTable, where: Condition[]): Promise<number> {
  const { rows } = await sql<{ total: number }>`select ${countOf(table, where)} as total`.execute(db)
  return rows[0]?.total ?? 0
}

export async function planPage(db: Db, table: ListedTable, request: PageRequest): Promise<PagePlan> {
  const inOrder = await walkInOrder(db, table, request.sort[0]?.column)
  let { where } = request
  if (!isPlain(where) && (await visitsRows(db, inOrder, allOf(where)))) {
    // The sort's index lacks a filtered column. The matching rows are found first, and it is walked by `seq` alone.
    const found = await findRows(db, table, sql`select seq from ${sql.id(table)} where ${allOf(where)}`)
    where = [...where.filter((condition) => condition === notDeleted), isAmong(found)]
  }

  const { rows } = await sql<{ total: number; lastSeq: number }>`
    select ${request.total ?? countOf(table, where)} as total, ${lastSeqOf(table)} as "lastSeq"`.execute(db)
  const { total = 0, lastSeq = 0 } = rows[0] ?? {}
  return { total, matching: allOf(where), source: areFew(total, lastSeq) ? sql.id(table) : inOrder }
}
