import { connectDatabase, type Database } from '../database'
import { checkDatabaseFile } from '../database-file'
import type { Db } from '../tables'
import { openConnection, readerCacheKilobytes } from './connection'
import { kyselyOver } from './dialect'

/** A connection of its own to a file of any version, which is not migrated. */
export async function withSqlite<Result>(file: string, work: (db: Db) => Promise<Result>): Promise<Result> {
  const db = kyselyOver(await openConnection(file))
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
    writer: async () => kyselyOver(await openConnection(file)),
    reader: async (beforeUse) => kyselyOver(await openConnection(file, readerCacheKilobytes), beforeUse),
  })
}
