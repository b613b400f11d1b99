/** Copies a shop from PostgreSQL into an SQLite file of the same version. */
import { sql } from 'kysely'
import { applyMigrations, storedVersion } from '../migrate'
import { withSqlite } from '../sqlite/open'
import type { Db } from '../tables'
import { withPostgres } from './open'
import { tablesOf } from './schema'

/** SQLite binds at most 32,766 values to a statement. */
const rowsPerStatement = 400

/** About what the copy will take. */
export function dataBytesOf(url: string): Promise<number> {
  return withPostgres(url, async (db) => {
    const { rows } = await sql<{ bytes: number | null }>`
      select sum(pg_total_relation_size(quote_ident(tablename))) as bytes
      from pg_tables where schemaname = current_schema()`.execute(db)
    return rows[0]?.bytes ?? 0
  })
}

async function namesFrom(db: Db, source: ReturnType<typeof sql>): Promise<string[]> {
  return (await sql<{ name: string }>`select name from ${source}`.execute(db)).rows.map(({ name }) => name)
}

/** What the triggers would work out is copied too. Only those that fill SQLite's own tables, its search indexes, stay on. */
async function withoutTriggers(tx: Db, ownTables: string[], load: () => Promise<void>): Promise<void> {
  const { rows } = await sql<{ name: string; source: string }>`
    select name, sql as source from sqlite_schema where type = 'trigger'`.execute(tx)
  const dropped = rows.filter(({ source }) => !ownTables.some((table) => source.includes(table)))
  for (const { name } of dropped) await sql`drop trigger ${sql.id(name)}`.execute(tx)
  await load()
  for (const { source } of dropped) await sql.raw(source).execute(tx)
}

async function copyTable(from: Db, to: Db, table: string, onRows: () => void): Promise<void> {
  const names = await namesFrom(to, sql`pragma_table_info(${table})`)
  const columns = sql.join(names.map((name) => sql.id(name)))
  // A migration may have put rows in it.
  await sql`delete from ${sql.id(table)}`.execute(to)
  await sql`declare copied no scroll cursor for select ${columns} from ${sql.id(table)} order by 1`.execute(
    from,
  )
  for (;;) {
    const { rows } = await sql<
      Record<string, unknown>
    >`fetch ${sql.lit(rowsPerStatement)} from copied`.execute(from)
    if (rows.length === 0) break
    const values = rows.map((row) => sql`(${sql.join(names.map((name) => row[name]))})`)
    await sql`insert into ${sql.id(table)} (${columns}) values ${sql.join(values)}`.execute(to)
    onRows()
  }
  await sql`close copied`.execute(from)
}

async function copyShop(from: Db, tx: Db, report: (fraction: number) => void): Promise<void> {
  await applyMigrations(tx, await storedVersion(from))
  const there = await tablesOf(from)
  const here = await namesFrom(tx, sql`sqlite_schema where type = 'table'`)
  const shared = here.filter((table) => there.includes(table))
  const own = here.filter((table) => !there.includes(table))

  await withoutTriggers(tx, own, async () => {
    for (const [index, table] of shared.entries())
      await copyTable(from, tx, table, () => report(index / shared.length))
  })
}

/** One moment of a database that others go on writing to. `report` may throw to stop it. */
export function copyToSqlite(url: string, file: string, report: (fraction: number) => void): Promise<void> {
  return withPostgres(url, (pool) =>
    pool.connection().execute(async (from) => {
      // Not Kysely's transaction, which would take the write lock. It ends with the connection.
      await sql`begin isolation level repeatable read, read only`.execute(from)
      await withSqlite(file, async (to) => {
        // The file is thrown away if this fails, and the tables come in no particular order.
        for (const setting of ['journal_mode = memory', 'synchronous = off', 'foreign_keys = off'])
          await sql`pragma ${sql.raw(setting)}`.execute(to)
        await to.transaction().execute((tx) => copyShop(from, tx, report))
      })
    }),
  )
}
