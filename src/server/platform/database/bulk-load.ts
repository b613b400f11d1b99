import { sql } from 'kysely'
import type { Db } from './tables'

type SearchedTable = 'products' | 'orders'

interface SchemaObject {
  type: 'index' | 'trigger'
  name: string
  definition: string
}

/** Fewer rows than this are not worth changing the schema for, which every connection then reads again. */
const rowsMin = 1000
/** Building an index afresh costs about as much as changing one in five of its rows. */
const rebuildShare = 0.2

async function suspend(tx: Db, table: SearchedTable, types: SchemaObject['type'][]): Promise<SchemaObject[]> {
  const { rows } = await sql<SchemaObject>`
    select type, name, sql as definition from sqlite_schema
    where tbl_name = ${table} and type in (${sql.join(types)}) and sql is not null`.execute(tx)
  for (const { type, name } of rows) await sql`drop ${sql.raw(type)} ${sql.id(name)}`.execute(tx)
  return rows
}

/** Keeps the text under which a row was indexed, which is the only way to take it out of the index. */
async function noteOldTexts(tx: Db, table: SearchedTable, lastSeq: number): Promise<void> {
  await sql`create temp table "oldTexts" (seq integer primary key, "searchText")`.execute(tx)
  await sql`create temp trigger "noteOldText" after update of "searchText" on ${sql.id(table)}
    when old."searchText" <> new."searchText" and old.seq <= ${sql.lit(lastSeq)}
    begin insert or ignore into "oldTexts" values (old.seq, old."searchText"); end`.execute(tx)
}

async function catchUpSearch(tx: Db, table: SearchedTable, lastSeq: number): Promise<void> {
  for (const index of [sql.id(`${table}_trigrams`), sql.id(`${table}_words`)]) {
    await sql`insert into ${index} (${index}, rowid, "searchText")
      select 'delete', seq, "searchText" from "oldTexts" order by seq`.execute(tx)
    await sql`insert into ${index} (rowid, "searchText")
      select seq, "searchText" from ${sql.id(table)}
      where seq in (select seq from "oldTexts") order by seq`.execute(tx)
    await sql`insert into ${index} (rowid, "searchText")
      select seq, "searchText" from ${sql.id(table)} where seq > ${lastSeq} order by seq`.execute(tx)
  }
  await sql`drop trigger "noteOldText"`.execute(tx)
  await sql`drop table "oldTexts"`.execute(tx)
}

/**
 * Runs `load`, which adds or changes about `rowCount` rows, and indexes them afterwards: far quicker than one by one.
 * Meanwhile, find the table's rows by `id` or `seq` only.
 */
export async function bulkLoad(
  tx: Db,
  table: SearchedTable,
  rowCount: number,
  load: () => Promise<void>,
): Promise<void> {
  if (rowCount < rowsMin) return load()
  const last = await tx.selectFrom(table).select('seq').orderBy('seq', 'desc').limit(1).executeTakeFirst()
  const lastSeq = last?.seq ?? 0
  const upkeep = await suspend(
    tx,
    table,
    rowCount > lastSeq * rebuildShare ? ['index', 'trigger'] : ['trigger'],
  )
  await noteOldTexts(tx, table, lastSeq)

  await load()

  for (const { definition } of upkeep) await sql.raw(definition).execute(tx)
  await catchUpSearch(tx, table, lastSeq)
}
