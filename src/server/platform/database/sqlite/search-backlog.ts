/**
 * The rows that a big write has left for the search indexes to catch up with. Each is listed with the text that it is
 * still indexed under, which is the only way to take it out; a new row has none.
 */
import { setTimeout } from 'node:timers/promises'
import { sql } from 'kysely'
import { rowsPerTurn } from '../bulk-load'
import type { SearchedTable } from '../search'
import type { Database } from '../database'
import { lockRetryMs } from './connection'
import type { Db } from '../tables'

export const backlogOf = (table: SearchedTable) => sql.id(`${table}_unindexed`)

export async function hasBacklog(db: Db, table: SearchedTable): Promise<boolean> {
  const { rows } = await sql`select 1 from ${backlogOf(table)} limit 1`.execute(db)
  return rows.length > 0
}

const indexesOf = (table: SearchedTable) => [sql.id(`${table}_trigrams`), sql.id(`${table}_words`)]

/** Indexes the rows that were added after this one, without listing them first. */
export async function indexRowsAfter(tx: Db, table: SearchedTable, seq: number): Promise<void> {
  for (const index of indexesOf(table)) {
    await sql`insert into ${index} (rowid, "searchText")
      select seq, "searchText" from ${sql.id(table)} where seq > ${seq} order by seq`.execute(tx)
  }
}

export async function indexBacklog(tx: Db, table: SearchedTable, rowsMax = Number.MAX_SAFE_INTEGER) {
  const backlog = backlogOf(table)
  const taken = sql`seq in (select seq from ${backlog} order by seq limit ${rowsMax})`
  for (const index of indexesOf(table)) {
    await sql`insert into ${index} (${index}, rowid, "searchText")
      select 'delete', seq, "indexedText" from ${backlog}
      where ${taken} and "indexedText" is not null order by seq`.execute(tx)
    await sql`insert into ${index} (rowid, "searchText")
      select seq, "searchText" from ${sql.id(table)} where ${taken} order by seq`.execute(tx)
  }
  await sql`delete from ${backlog} where ${taken}`.execute(tx)
}

/** Works through the backlog in short transactions, between which other writers get their turn. */
export async function catchUpSearch(database: Database, table: SearchedTable, stop?: AbortSignal) {
  while (!stop?.aborted && (await hasBacklog(database.read, table))) {
    await setTimeout(lockRetryMs * 2)
    await database.write((tx) => indexBacklog(tx, table, rowsPerTurn))
  }
}
