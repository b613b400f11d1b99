import { AsyncLocalStorage } from 'node:async_hooks'
import { setImmediate } from 'node:timers/promises'
import { engineOf } from './engine'
import { migrate } from './migrate'
import { settleEach, type Write } from './shared-commit'
import type { Db } from './tables'

export interface Database {
  /** Sees what has been committed, and never waits for a write. */
  read: Db
  /** Runs `work` as one transaction, while no other process or thread writes. Inside, await only `tx`. */
  write<Result>(work: (tx: Db) => Promise<Result>): Promise<Result>
  /** A `write` whose rows `stage` first puts in temporary tables, before the lock is taken. They end with it. */
  staged<Result>(stage: (db: Db) => Promise<void>, work: (tx: Db) => Promise<Result>): Promise<Result>
  /** Makes later writes, and closing, wait for what another thread is doing to the database. */
  waitFor(work: Promise<unknown>): void
  /** Runs `work` and takes it all back, to learn whether it would be refused. */
  rehearse(work: (tx: Db) => Promise<unknown>): Promise<void>
  /** Drops the earlier versions of rows that the log still holds, unless a long read or a full disk is in the way. */
  dropOldVersions(): Promise<void>
  close(): Promise<void>
}

interface WriteGroup {
  writes: Write[]
  outcomes: Promise<PromiseSettledResult<unknown>[]>
}

const rehearsalOver = new Error('The rehearsal is over')

export interface Connector {
  writer(): Promise<Db>
  /** `beforeUse` may throw to forbid a query. */
  reader(beforeUse: () => void): Promise<Db>
  /** Lets writes that wait at the same time share one commit. */
  sharesCommits?: boolean
  /** Throws if no shop can be kept here. */
  check?(db: Db): Promise<void>
}

/** Connects, and migrates when it must. */
export async function connectDatabase(connector: Connector): Promise<Database> {
  const transaction = new AsyncLocalStorage<{ isOpen: boolean }>()
  function forbidInsideTransaction(): void {
    if (transaction.getStore()?.isOpen)
      throw new Error("Inside a transaction, use only the transaction's own handle")
  }

  const writer = await connector.writer()
  const read = await connector.reader(forbidInsideTransaction)
  const engine = engineOf(read)
  let queue: Promise<unknown> = Promise.resolve()
  /** The last in the queue, until its turn begins. */
  let openGroup: WriteGroup | undefined

  async function runTransaction<Result>(db: Db, work: (tx: Db) => Promise<Result>): Promise<Result> {
    const state = { isOpen: true }
    try {
      return await db.transaction().execute((tx) => transaction.run(state, work, tx))
    } finally {
      state.isOpen = false
      // While it is on, Node follows every promise in the process, those of reads too.
      transaction.disable()
    }
  }

  async function inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
    forbidInsideTransaction()
    openGroup = undefined
    const result = queue.then(task)
    // The failure belongs to this caller; the next write goes ahead.
    queue = result.catch(() => {})
    return result
  }

  function queueGroup(): WriteGroup {
    const writes: Write[] = []
    const outcomes = inTurn(async () => {
      // Requests that have already arrived get to join.
      await setImmediate()
      if (openGroup?.writes === writes) openGroup = undefined
      return runTransaction(writer, (tx) => settleEach(tx, writes))
    })
    return { writes, outcomes }
  }

  async function writeInGroup<Result>(work: Write<Result>): Promise<Result> {
    forbidInsideTransaction()
    const { writes, outcomes } = (openGroup ??= queueGroup())
    const position = writes.push(work) - 1
    const outcome = (await outcomes)[position] as PromiseSettledResult<Result>
    if (outcome.status === 'rejected') throw outcome.reason
    return outcome.value
  }

  const database: Database = {
    read,
    write: connector.sharesCommits ? writeInGroup : (work) => inTurn(() => runTransaction(writer, work)),
    staged: (stage, work) =>
      inTurn(() =>
        writer.connection().execute(async (connection) => {
          try {
            await stage(connection)
            return await runTransaction(connection, work)
          } finally {
            await engine.dropStagedTables(connection)
          }
        }),
      ),
    waitFor: (work) => void inTurn(() => work),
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
    dropOldVersions: () => inTurn(() => engine.dropOldVersions(writer)),
    async close() {
      await queue
      await read.destroy()
      await writer.destroy()
    },
  }

  try {
    await connector.check?.(read)
    await migrate(database)
  } catch (error) {
    await database.close()
    throw error
  }
  return database
}
