/** Writes that wait at the same time share one transaction, and so one sync to disk. */
import { CompiledQuery } from 'kysely'
import type { Db } from './tables'

export type Write<Result = unknown> = (tx: Db) => Promise<Result>

const begin = CompiledQuery.raw('savepoint shared')
const takeBack = CompiledQuery.raw('rollback to savepoint shared')
const end = CompiledQuery.raw('release savepoint shared')

async function settle(tx: Db, write: Write): Promise<PromiseSettledResult<unknown>> {
  await tx.executeQuery(begin)
  const [outcome] = await Promise.allSettled([Promise.resolve(tx).then(write)])
  // Should this fail, the whole transaction does, since it may hold half a write.
  if (outcome.status === 'rejected') await tx.executeQuery(takeBack)
  await tx.executeQuery(end)
  return outcome
}

/** Runs the writes in order. One that throws is taken back, and the others go ahead. */
export async function settleEach(tx: Db, writes: Write[]): Promise<PromiseSettledResult<unknown>[]> {
  const [only] = writes
  if (only && writes.length === 1) return [{ status: 'fulfilled', value: await only(tx) }]
  const outcomes: PromiseSettledResult<unknown>[] = []
  for (const write of writes) outcomes.push(await settle(tx, write))
  return outcomes
}
