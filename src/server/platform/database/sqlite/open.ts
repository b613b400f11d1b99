import {
  type Dialect,
  type Driver,
  Kysely,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
  type ValueNode,
} from 'kysely'
import { connectDatabase, type Database } from '../database'
import { checkDatabaseFile } from '../database-file'
import { type EngineAdapter, EngineSql } from '../engine'
import type { Db, Tables } from '../tables'
import { sqliteDriver } from './connection'
import { sqlite } from './engine'

class Compiler extends SqliteQueryCompiler {
  protected override visitValue(node: ValueNode): void {
    if (node.value instanceof EngineSql) this.visitNode(node.value.write(sqlite).toOperationNode())
    else super.visitValue(node)
  }
}

const dialectOver = (driver: Driver): Dialect => ({
  createDriver: () => driver,
  createAdapter: (): EngineAdapter => Object.assign(new SqliteAdapter(), { engine: sqlite }),
  createQueryCompiler: () => new Compiler(),
  createIntrospector: (db) => new SqliteIntrospector(db),
})

/** A connection of its own to a file of any version, which is not migrated. */
export async function withSqlite<Result>(file: string, work: (db: Db) => Promise<Result>): Promise<Result> {
  const db = new Kysely<Tables>({ dialect: dialectOver(await sqliteDriver(file)) })
  try {
    return await work(db)
  } finally {
    await db.destroy()
  }
}

/** Opens the file, creating and migrating it when it must. */
export async function openSqlite(file: string): Promise<Database> {
  checkDatabaseFile(file)
  return connectDatabase({
    sharesCommits: true,
    writer: async () => dialectOver(await sqliteDriver(file)),
    reader: async (beforeUse) => dialectOver(await sqliteDriver(file, beforeUse)),
  })
}
