import { AsyncLocalStorage } from 'node:async_hooks'
import { Kysely, sql } from 'kysely'
import { storageFaultOf } from '../storage-failures'
import { checkDatabaseFile } from './database-file'
import { migrate } from './migrate'
import { sqliteDialect } from './sqlite'
import { dropStagedTables } from './staging'
import type { Db, Tables } from './tables'

export interface Database {
  /** Sees what has been committed, and never waits for a write. */
  read: Db
  /** Runs `work` as one transaction, after those already queued. Inside, await only `tx`. */
  write<Result>(work: (tx: Db) => Promise<Result>): Promise<Result>
  /** A `write` whose rows `stage` first puts in temporary tables, before the lock is taken. They end with it. */
  staged<Result>(stage: (db: Db) => Promise<void>, work: (tx: Db) => Promise<Result>): Promise<Result>
  /** Takes a turn among the writes for a task that writes on another thread, so that later ones queue behind it. */
  inTurn<Result>(task: () => Promise<Result>): Promise<Result>
  /** Runs `work` and takes it all back, to learn whether it would be refused. */
  rehearse(work: (tx: Db) => Promise<unknown>): Promise<void>
  /** Drops the earlier versions of rows that the log still holds, unless a long read or a full disk is in the way. */
  dropOldVersions(): Promise<void>
  close(): Promise<void>
}

const rehearsalOver = new Error('The rehearsal is over')

/** Opens the file, creating and migrating it when it must. */
export async function openDatabase(file: string): Promise<Database> {
  const transaction = new AsyncLocalStorage<{ isOpen: boolean }>()
  function forbidInsideTransaction(): void {
    if (transaction.getStore()?.isOpen)
      throw new Error("Inside a transaction, use only the transaction's own handle")
  }

  checkDatabaseFile(file)
  const writer = new Kysely<Tables>({ dialect: await sqliteDialect(file) })
  const read = new Kysely<Tables>({ dialect: await sqliteDialect(file, forbidInsideTransaction) })
  let queue: Promise<unknown> = Promise.resolve()

  async function runTransaction<Result>(work: (tx: Db) => Promise<Result>): Promise<Result> {
    const state = { isOpen: true }
    try {
      return await writer.transaction().execute((tx) => transaction.run(state, work, tx))
    } finally {
      state.isOpen = false
    }
  }

  async function inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
    forbidInsideTransaction()
    const result = queue.then(task)
    // The failure belongs to this caller; the next write goes ahead.
    queue = result.catch(() => {})
    return result
  }

  const database: Database = {
    read,
    inTurn,
    write: (work) => inTurn(() => runTransaction(work)),
    staged: (stage, work) =>
      inTurn(async () => {
        try {
          await stage(writer)
          return await runTransaction(work)
        } finally {
          await dropStagedTables(writer)
        }
      }),
    async rehearse(work) {
      try {
        await database.write(async (tx) => {
          await work(tx)
          throw rehearsalOver
        })
      } catch (error) {
        if (error !== rehearsalOver) throw error
      }
    },
    dropOldVersions: () =>
      inTurn(async () => {
        try {
          await sql`pragma wal_checkpoint(truncate)`.execute(writer)
        } catch (error) {
          if (!storageFaultOf(error)) throw error
        }
      }),
    async close() {
      await queue
      await read.destroy()
      await writer.destroy()
    },
  }

  try {
    await migrate(database)
  } catch (error) {
    await database.close()
    throw error
  }
  return database
}
