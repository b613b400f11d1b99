import type { CompiledQuery, DatabaseConnection, Driver, QueryResult } from 'kysely'
import pg from 'pg'
import { storageFaultOf } from '../../storage-failures'
import { asDatabaseError } from './failures'
import { fromStored } from './text'

/** The advisory lock that every write holds: "hanout" in ASCII. */
const writeLockKey = 0x68_61_6e_6f_75_74

const { BOOL, INT8, NUMERIC, TEXT } = pg.types.builtins

/** Values come back as they do from SQLite. No count or amount comes near 2^53. */
const types = new pg.TypeOverrides()
types.setTypeParser(INT8, Number)
types.setTypeParser(NUMERIC, Number)
types.setTypeParser(BOOL, (text) => (text === 't' ? 1 : 0))
types.setTypeParser(TEXT, fromStored)

export const clientConfig = (url: string): pg.ClientConfig => ({
  connectionString: url,
  types,
  fallback_application_name: 'hanout',
  connectionTimeoutMillis: 10_000,
  keepAlive: true,
  keepAliveInitialDelayMillis: 10_000,
})

const sessionSettings = [
  `set lock_timeout = '30s'`,
  // A machine that vanishes in the middle of a write must not keep the lock.
  `set idle_in_transaction_session_timeout = '60s'`,
  // Compiling a query takes longer than any of ours runs.
  'set jit = off',
  // An answered write is on the disk, whatever the server's own default.
  `select set_config('synchronous_commit', 'on', false) where current_setting('synchronous_commit') = 'off'`,
].join('; ')

class PostgresConnection implements DatabaseConnection {
  private isBroken = false
  /** The last failure, which has aborted the transaction unless a savepoint took it back. */
  private failure?: Error

  constructor(
    private readonly client: pg.PoolClient,
    private readonly url: string,
  ) {}

  async run(text: string, values?: unknown[]): Promise<pg.QueryResult> {
    // The caller may be cleaning up after the first failure, which is the one to report.
    if (this.isBroken) throw this.failure
    try {
      return await this.client.query(text, values)
    } catch (error) {
      this.failure = asDatabaseError(error, this.url)
      this.isBroken = storageFaultOf(this.failure) === 'database-unreachable'
      throw this.failure
    }
  }

  /** Each statement takes its snapshot after the lock, and so sees every earlier write. */
  async begin(): Promise<void> {
    try {
      await this.run(`begin isolation level read committed; select pg_advisory_xact_lock(${writeLockKey})`)
    } catch (error) {
      await this.rollback()
      throw error
    }
  }

  async commit(): Promise<void> {
    // Asked to commit an aborted transaction, PostgreSQL rolls it back and calls that a success.
    const { command } = await this.run('commit')
    if (command !== 'COMMIT') throw this.failure
  }

  async rollback(): Promise<void> {
    // Closing the connection rolls back just as well.
    await this.run('rollback').catch(() => (this.isBroken = true))
  }

  async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    const { rows, rowCount } = await this.run(sql, [...parameters])
    return { rows: rows as Row[], numAffectedRows: BigInt(rowCount ?? 0) }
  }

  streamQuery(): never {
    throw new Error('PostgreSQL results are read page by page, not streamed')
  }

  release(): void {
    this.client.release(this.isBroken)
  }
}

/** A Kysely driver over a pool, which replaces the connections that it loses. `beforeUse` may throw to forbid a query. */
export function postgresDriver(url: string, connectionsMax: number, beforeUse?: () => void): Driver {
  const pool = new pg.Pool({ ...clientConfig(url), max: connectionsMax, idleTimeoutMillis: 60_000 })
  // Unheard, these events would end the process. Whoever uses the connection learns of it from their query.
  pool.on('error', () => {})
  pool.on('connect', (client) => client.on('error', () => {}))
  const prepared = new WeakSet<pg.PoolClient>()

  async function acquireConnection(): Promise<PostgresConnection> {
    beforeUse?.()
    let client: pg.PoolClient | undefined
    try {
      client = await pool.connect()
      if (!prepared.has(client)) await client.query(sessionSettings)
      prepared.add(client)
      return new PostgresConnection(client, url)
    } catch (error) {
      client?.release(true)
      throw asDatabaseError(error, url)
    }
  }

  return {
    init: async () => {},
    acquireConnection,
    releaseConnection: async (connection: PostgresConnection) => connection.release(),
    beginTransaction: (connection: PostgresConnection) => connection.begin(),
    commitTransaction: (connection: PostgresConnection) => connection.commit(),
    rollbackTransaction: (connection: PostgresConnection) => connection.rollback(),
    destroy: () => pool.end(),
  }
}
