import { type Dialect, type Driver, Kysely, PostgresAdapter, PostgresIntrospector, sql } from 'kysely'
import { connectDatabase, type Database } from '../database'
import type { EngineAdapter } from '../engine'
import { storedVersion } from '../migrate'
import type { Db, Tables } from '../tables'
import { Compiler } from './compiler'
import { postgresDriver } from './connection'
import { postgres } from './engine'

const readersMax = 8

const dialectOver = (driver: Driver): Dialect => ({
  createDriver: () => driver,
  createAdapter: (): EngineAdapter => Object.assign(new PostgresAdapter(), { engine: postgres }),
  createQueryCompiler: () => new Compiler(),
  createIntrospector: (db) => new PostgresIntrospector(db),
})

const connect = (url: string, connectionsMax: number, beforeUse?: () => void): Db =>
  new Kysely<Tables>({ dialect: dialectOver(postgresDriver(url, connectionsMax, beforeUse)) })

/** A connection of its own to a database of any version, which is not migrated. */
export async function withPostgres<Result>(url: string, work: (db: Db) => Promise<Result>): Promise<Result> {
  const db = connect(url, 1)
  try {
    return await work(db)
  } finally {
    await db.destroy()
  }
}

/** 0 where there is no shop yet. */
export const postgresVersionOf = (url: string): Promise<number> => withPostgres(url, storedVersion)

async function requireUtf8(db: Db): Promise<void> {
  const { rows } = await sql<{ server_encoding: string }>`show server_encoding`.execute(db)
  const encoding = rows[0]?.server_encoding
  if (encoding !== 'UTF8') throw new Error(`The database's encoding is ${encoding}. Create one with UTF8`)
}

/** Connects to a database that exists, and creates or migrates the shop's tables when it must. */
export const openPostgres = (url: string): Promise<Database> =>
  connectDatabase({
    writer: async () => connect(url, 1),
    reader: async (beforeUse) => connect(url, readersMax, beforeUse),
    check: requireUtf8,
  })
