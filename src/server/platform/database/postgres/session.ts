/** A connection that lasts, outside the pools, for what must end with its process: locks, and listening. */
import { setTimeout } from 'node:timers/promises'
import pLimit from 'p-limit'
import pg from 'pg'
import { storageFaultOf } from '../../storage-failures'
import { clientConfig } from './connection'
import { asDatabaseError } from './failures'

/** Shared by the processes that serve the shop; a restore needs it alone. */
export const servedLock = 'served'

const retryMs = 50

/** Advisory locks belong to the whole database, which may hold other shops in other schemas. */
const keyOfName = `hashtextextended(format('%s %s', current_schema(), $1::text), 0)`

/** The server then drops the locks of a machine that has vanished within half a minute, instead of two hours. */
const noticeVanishing =
  'set tcp_keepalives_idle = 10; set tcp_keepalives_interval = 5; set tcp_keepalives_count = 3'

export class Session {
  /** With it went its locks. */
  isLost = false
  private readonly client: pg.Client
  private readonly oneAtATime = pLimit(1)

  private constructor(private readonly url: string) {
    this.client = new pg.Client({ ...clientConfig(url), query_timeout: 30_000 })
    const lose = (): void => void (this.isLost = true)
    this.client.on('error', lose).on('end', lose)
  }

  static async open(url: string): Promise<Session> {
    const session = new Session(url)
    try {
      await session.client.connect()
      await session.client.query(noticeVanishing)
      return session
    } catch (error) {
      await session.close()
      throw asDatabaseError(error, url)
    }
  }

  async query<Row extends object>(text: string, values?: unknown[]): Promise<Row[]> {
    try {
      return (await this.oneAtATime(() => this.client.query<Row>(text, values))).rows
    } catch (cause) {
      const error = asDatabaseError(cause, this.url)
      if (storageFaultOf(error) === 'database-unreachable') await this.close()
      throw error
    }
  }

  async tryLock(name: string, kind: 'shared' | 'exclusive' = 'exclusive'): Promise<boolean> {
    const lock = kind === 'shared' ? 'pg_try_advisory_lock_shared' : 'pg_try_advisory_lock'
    return (await this.query(`select where ${lock}(${keyOfName})`, [name])).length > 0
  }

  async unlock(name: string): Promise<void> {
    await this.query(`select pg_advisory_unlock(${keyOfName})`, [name])
  }

  /** The server's number for the connection that holds a lock. */
  async holderOf(name: string): Promise<number | undefined> {
    const [holder] = await this.query<{ pid: number }>(
      `select pid from pg_locks join pg_database on pg_database.oid = database
        where datname = current_database() and locktype = 'advisory' and granted
          and (classid::bigint << 32 | objid::bigint) = ${keyOfName}`,
      [name],
    )
    return holder?.pid
  }

  async listen(channel: string, hear: (message: string) => void): Promise<void> {
    this.client.on('notification', ({ payload = '' }) => hear(payload))
    await this.query(`listen ${pg.escapeIdentifier(channel)}`)
  }

  close(): Promise<void> {
    this.isLost = true
    return this.client.end()
  }
}

export async function withSession<Result>(
  url: string,
  work: (session: Session) => Promise<Result>,
): Promise<Result> {
  const session = await Session.open(url)
  try {
    return await work(session)
  } finally {
    await session.close()
  }
}

/** Waits for the lock. `whileTaken` is told for how long, and gives up by throwing. */
export function withLock<Result>(
  url: string,
  name: string,
  whileTaken: (waitedMs: number) => void,
  work: () => Promise<Result>,
): Promise<Result> {
  return withSession(url, async (session) => {
    const startedAt = performance.now()
    while (!(await session.tryLock(name))) {
      whileTaken(performance.now() - startedAt)
      await setTimeout(retryMs)
    }
    return work()
  })
}
