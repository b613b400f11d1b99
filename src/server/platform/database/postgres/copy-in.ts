/**
 * Puts a shop from an SQLite file in the place of the one in PostgreSQL. It is built in a schema beside it, and then
 * the two change places: all in one transaction, so a failure or a kill changes nothing.
 */
import { DatabaseSync, type DatabaseSyncInstance } from '@photostructure/sqlite'
import { sql } from 'kysely'
import { applyMigrations, migrations, storedVersion } from '../migrate'
import { insertSet } from '../sets'
import { storedVersionOf } from '../snapshot'
import type { Db, Tables } from '../tables'
import { catchUpSequence } from './bulk-load'
import { withPostgres } from './open'
import { processTables } from './process-tables'
import { columnsOf, tablesOf } from './schema'

const incoming = 'hanout_incoming'
const rowsPerSet = 1000

async function copyTable(from: DatabaseSyncInstance, tx: Db, table: string): Promise<void> {
  const columns = (await columnsOf(tx, table)).map(({ name }) => name)
  const insert = (rows: unknown[]): Promise<void> => insertSet(tx, table as keyof Tables, rows as never[])
  const reading = from.prepare(`select ${columns.map((name) => `"${name}"`).join(', ')} from "${table}"`)

  // What the triggers would work out is copied too.
  await sql`alter table ${sql.id(table)} disable trigger user`.execute(tx)
  // A migration may have put rows in it.
  await sql`delete from ${sql.id(table)}`.execute(tx)
  const rows: unknown[] = []
  for (const row of reading.iterate()) {
    if (rows.push(row) === rowsPerSet) await insert(rows.splice(0))
  }
  await insert(rows)
  await sql`alter table ${sql.id(table)} enable trigger user`.execute(tx)

  if (columns.includes('seq')) await catchUpSequence(tx, table)
  await sql`analyze ${sql.id(table)}`.execute(tx)
}

/** The tables can then come in any order, and each reference is checked once, for all its rows. */
async function withoutReferences(tx: Db, load: () => Promise<void>): Promise<void> {
  const { rows } = await sql<Record<'drop' | 'add', string>>`
    select format('alter table %s drop constraint %I', conrelid::regclass, conname) as drop,
      format('alter table %s add constraint %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) as add
    from pg_constraint where contype = 'f' and connamespace = ${incoming}::regnamespace`.execute(tx)
  for (const { drop } of rows) await sql.raw(drop).execute(tx)
  await load()
  for (const { add } of rows) await sql.raw(add).execute(tx)
}

async function buildIncoming(tx: Db, file: string): Promise<void> {
  // It is the database's, so it must not be made inside the new schema.
  await sql`create extension if not exists pg_trgm`.execute(tx)
  await sql`create schema ${sql.id(incoming)}`.execute(tx)
  await sql`select set_config('search_path', ${incoming} || ',' || current_setting('search_path'), true)`.execute(
    tx,
  )

  await applyMigrations(tx, storedVersionOf(file))
  const from = new DatabaseSync(file, { readOnly: true })
  try {
    await withoutReferences(tx, async () => {
      for (const table of await tablesOf(tx)) await copyTable(from, tx, table)
    })
  } finally {
    from.close()
  }
  await applyMigrations(tx, migrations.length)
}

/** A table, whose indexes and sequences follow it, or a trigger's function. */
interface Part {
  kind: 'table' | 'function'
  name: string
}

async function partsOf(tx: Db, schema: string): Promise<Part[]> {
  const { rows } = await sql<Part>`
    select 'table' as kind, tablename as name from pg_tables where schemaname = ${schema}
    union all select 'function', proname from pg_proc join pg_namespace on pg_namespace.oid = pronamespace
      where nspname = ${schema} and prorettype = 'trigger'::regtype`.execute(tx)
  return rows.filter(({ name }) => !processTables.includes(name))
}

async function move(tx: Db, parts: Part[], from: string, to: string): Promise<void> {
  for (const { kind, name } of parts)
    await sql`alter ${sql.raw(kind)} ${sql.id(from, name)} set schema ${sql.id(to)}`.execute(tx)
}

async function createSchema(tx: Db, wanted: string): Promise<string> {
  const { rows } = await sql<{ nspname: string }>`select nspname from pg_namespace`.execute(tx)
  let name = wanted
  for (let copy = 2; rows.some(({ nspname }) => nspname === name); copy++) name = `${wanted}_${copy}`
  await sql`create schema ${sql.id(name)}`.execute(tx)
  return name
}

async function replace(tx: Db, file: string, asideName: string): Promise<string | undefined> {
  const { rows } = await sql<{ home: string }>`select current_schema() as home`.execute(tx)
  const home = rows[0]?.home ?? 'public'
  const version = await storedVersion(tx)
  await buildIncoming(tx, file)
  const arriving = await partsOf(tx, incoming)

  const aside = version > 0 ? await createSchema(tx, asideName) : undefined
  if (aside) {
    // Another program's tables stay. Those of a newer Hanout cannot be told from them.
    const isShops = ({ name }: Part): boolean =>
      version > migrations.length || arriving.some((part) => part.name === name)
    await move(tx, (await partsOf(tx, home)).filter(isShops), home, aside)
  }
  await move(tx, arriving, incoming, home)
  await sql`drop schema ${sql.id(incoming)}`.execute(tx)
  return aside
}

/** Gives the schema to which the present shop has moved, if there was one. Nothing is deleted. */
export const replaceFromSqlite = (
  url: string,
  file: string,
  asideName: string,
): Promise<string | undefined> =>
  withPostgres(url, (db) => db.transaction().execute((tx) => replace(tx, file, asideName)))
