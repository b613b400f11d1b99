import { setImmediate, setTimeout } from 'node:timers/promises'
import { DatabaseSync, type DatabaseSyncInstance } from '@photostructure/sqlite'
import type { CompiledQuery, DatabaseConnection, QueryResult } from 'kysely'
import { Refusal } from '../../refusal'
import { storageFaultOf } from '../../storage-failures'
import { sqliteCodeOf, sqliteCodes } from '../error-codes'
import { prepareStatement, type Statement } from './statement'

const lockPatienceMs = 30_000
export const lockRetryMs = 10
const longestTurnMs = 15
const cachedStatements = 500
export const cacheKilobytes = 64_000
/** Each commit empties a reader's cache, and a small one fills again without asking the system for memory. */
export const readerCacheKilobytes = 4000
/** 40 MB. At SQLite's own 4 MB, every bulk edit would wait for its pages to be written and synced a second time. */
const logPagesMax = 10_000
/** A big import grows the log to hundreds of megabytes, which it would keep for as long as the shop is open. */
const logBytesKept = 64_000_000

export const isLocked = (error: unknown): boolean => sqliteCodeOf(error) === sqliteCodes.busy

/** Waits for another process's lock on a timer. The driver's own waiting would stop the whole server. */
async function whenUnlocked<Result>(attempt: () => Result): Promise<Result> {
  const deadline = performance.now() + lockPatienceMs
  for (;;) {
    try {
      return attempt()
    } catch (error) {
      if (!isLocked(error)) throw error
      if (performance.now() > deadline) throw new Refusal('busy', 'Another program keeps the database locked')
      await setTimeout(lockRetryMs)
    }
  }
}

export class SqliteConnection implements DatabaseConnection {
  private readonly statements = new Map<string, Statement>()
  private turnStartedAt = 0
  /** The error at which SQLite rolled the transaction back by itself, as it may on a full disk. */
  private abortedBy?: unknown

  constructor(private readonly sqlite: DatabaseSyncInstance) {}

  async begin(): Promise<void> {
    await whenUnlocked(() => this.sqlite.exec('begin immediate'))
    this.turnStartedAt = performance.now()
  }

  commit(): void {
    if (this.abortedBy) throw this.abortedBy
    this.sqlite.exec('commit')
  }

  rollback(): void {
    this.abortedBy = undefined
    if (this.sqlite.isTransaction) this.sqlite.exec('rollback')
  }

  async executeQuery<Row>(query: CompiledQuery): Promise<QueryResult<Row>> {
    // The driver is synchronous, so a long transaction has to make way for readers itself.
    if (this.sqlite.isTransaction && performance.now() - this.turnStartedAt > longestTurnMs) {
      await setImmediate()
      this.turnStartedAt = performance.now()
    }
    try {
      return this.run(query)
    } catch (error) {
      if (!isLocked(error)) throw error
      return whenUnlocked(() => this.run(query))
    }
  }

  streamQuery(): never {
    throw new Error('SQLite results are read page by page, not streamed')
  }

  close(): void {
    if (!this.sqlite.isOpen) return
    try {
      // The driver closes the file only once its statements are collected, which is too late to fold the log in.
      this.sqlite.exec('pragma wal_checkpoint(truncate)')
    } catch (error) {
      // On a full disk the log simply stays, and loses nothing.
      if (!storageFaultOf(error)) throw error
    }
    this.sqlite.close()
  }

  private run<Row>({ sql, parameters }: CompiledQuery): QueryResult<Row> {
    // Any further statement would be committed on its own, as half a change.
    if (this.abortedBy) throw this.abortedBy
    const wasInTransaction = this.sqlite.isTransaction
    try {
      return this.prepare(sql)(parameters) as QueryResult<Row>
    } catch (error) {
      if (wasInTransaction && !this.sqlite.isTransaction) this.abortedBy = error
      throw error
    }
  }

  private prepare(sql: string): Statement {
    let statement = this.statements.get(sql)
    if (!statement) {
      // A statement remembers its columns, which a migration's `alter` may change.
      if (this.statements.size >= cachedStatements || /^\s*alter/i.test(sql)) this.statements.clear()
      statement = prepareStatement(this.sqlite, sql)
      this.statements.set(sql, statement)
    }
    return statement
  }
}

export async function openConnection(file: string, kilobytes = cacheKilobytes): Promise<SqliteConnection> {
  const sqlite = new DatabaseSync(file, { timeout: 0 })
  try {
    // `full` syncs the log at each commit, so that an answered write survives a power cut.
    await whenUnlocked(() => sqlite.exec('pragma journal_mode = wal; pragma synchronous = full'))
    // On macOS, a plain sync stops at the drive's cache.
    sqlite.exec('pragma fullfsync = on')
    // What is deleted is overwritten, so that an erased shopper cannot be read from the file's free pages.
    sqlite.exec('pragma secure_delete = on')
    sqlite.exec(`pragma foreign_keys = on; pragma cache_size = -${kilobytes}; pragma temp_store = memory`)
    sqlite.exec(`pragma wal_autocheckpoint = ${logPagesMax}`)
    sqlite.exec(`pragma journal_size_limit = ${logBytesKept}`)
  } catch (error) {
    sqlite.close()
    throw error
  }
  return new SqliteConnection(sqlite)
}
