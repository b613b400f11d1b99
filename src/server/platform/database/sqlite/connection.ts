import { setImmediate, setTimeout } from 'node:timers/promises'
import { DatabaseSync, type DatabaseSyncInstance, type StatementSyncInstance } from '@photostructure/sqlite'
import type { CompiledQuery, DatabaseConnection, Driver, QueryResult } from 'kysely'
import { Refusal } from '../../refusal'
import { storageFaultOf } from '../../storage-failures'
import { sqliteCodeOf, sqliteCodes } from '../error-codes'

const lockPatienceMs = 30_000
export const lockRetryMs = 10
const longestTurnMs = 15
const cachedStatements = 500
export const cacheKilobytes = 64_000
/** 40 MB. At SQLite's own 4 MB, every bulk edit would wait for its pages to be written and synced a second time. */
const logPagesMax = 10_000
/** A big import grows the log to hundreds of megabytes, which it would keep for as long as the shop is open. */
const logBytesKept = 64_000_000

type Parameter = string | number | Uint8Array | null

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

class SqliteConnection implements DatabaseConnection {
  private readonly statements = new Map<string, { statement: StatementSyncInstance; returnsRows: boolean }>()
  private turnStartedAt = 0
  /** The error at which SQLite rolled the transaction back by itself, as it may on a full disk. */
  private abortedBy?: unknown

  constructor(readonly sqlite: DatabaseSyncInstance) {}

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
    // Any further statement would be committed on its own, as half a change.
    if (this.abortedBy) throw this.abortedBy
    const wasInTransaction = this.sqlite.isTransaction
    try {
      return await this.run(query)
    } catch (error) {
      if (wasInTransaction && !this.sqlite.isTransaction) this.abortedBy = error
      throw error
    }
  }

  private async run<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    // The driver is synchronous, so a long transaction has to make way for readers itself.
    if (this.sqlite.isTransaction && performance.now() - this.turnStartedAt > longestTurnMs) {
      await setImmediate()
      this.turnStartedAt = performance.now()
    }
    return whenUnlocked(() => {
      const { statement, returnsRows } = this.prepare(sql)
      const values = parameters as Parameter[]
      if (returnsRows) return { rows: statement.all(...values) as Row[] }
      return { rows: [], numAffectedRows: BigInt(statement.run(...values).changes) }
    })
  }

  streamQuery(): never {
    throw new Error('SQLite results are read page by page, not streamed')
  }

  private prepare(sql: string): { statement: StatementSyncInstance; returnsRows: boolean } {
    let prepared = this.statements.get(sql)
    if (!prepared) {
      if (this.statements.size >= cachedStatements) this.statements.clear()
      const statement = this.sqlite.prepare(sql)
      prepared = { statement, returnsRows: statement.columns().length > 0 }
      this.statements.set(sql, prepared)
    }
    return prepared
  }
}

/** Moves the log into the file and empties it. On a full disk the log simply stays, and loses nothing. */
function foldLog(sqlite: DatabaseSyncInstance): void {
  try {
    sqlite.exec('pragma wal_checkpoint(truncate)')
  } catch (error) {
    if (!storageFaultOf(error)) throw error
  }
}

/** A Kysely driver over one connection to the file. `beforeUse` may throw to forbid a query. */
export async function sqliteDriver(file: string, beforeUse?: () => void): Promise<Driver> {
  const sqlite = new DatabaseSync(file, { timeout: 0 })
  try {
    // `full` syncs the log at each commit, so that an answered write survives a power cut.
    await whenUnlocked(() => sqlite.exec('pragma journal_mode = wal; pragma synchronous = full'))
    // On macOS, a plain sync stops at the drive's cache.
    sqlite.exec('pragma fullfsync = on')
    // What is deleted is overwritten, so that an erased shopper cannot be read from the file's free pages.
    sqlite.exec('pragma secure_delete = on')
    sqlite.exec(
      `pragma foreign_keys = on; pragma cache_size = -${cacheKilobytes}; pragma temp_store = memory`,
    )
    sqlite.exec(`pragma wal_autocheckpoint = ${logPagesMax}`)
    sqlite.exec(`pragma journal_size_limit = ${logBytesKept}`)
  } catch (error) {
    sqlite.close()
    throw error
  }

  const connection = new SqliteConnection(sqlite)
  return {
    init: async () => {},
    acquireConnection: async () => {
      beforeUse?.()
      return connection
    },
    releaseConnection: async () => {},
    beginTransaction: () => connection.begin(),
    commitTransaction: async () => connection.commit(),
    rollbackTransaction: async () => connection.rollback(),
    destroy: async () => {
      // The driver closes the file only once its statements are collected, which is too late to fold the log in.
      foldLog(sqlite)
      sqlite.close()
    },
  }
}
