import { createHash } from 'node:crypto'
import { headerNames } from '@shared/transport'
import type { Db } from '../database/tables'
import { InvalidFields, Refusal } from '../refusal'
import { fromNow, hourMs } from '../time'
import type { Call } from './api'

const keptForMs = 7 * 24 * hourMs
const keyLengthMax = 255

function fingerprintOf({ request, params, body }: Call): string {
  // A quick hash of a password or a key must not be stored.
  const withoutSecrets = (key: string, value: unknown): unknown =>
    /password|secret|storeKey/i.test(key) ? undefined : value
  const asked = JSON.stringify([request.method, request.routeOptions.url, params, body], withoutSecrets)
  return createHash('sha256').update(asked).digest('hex')
}

export interface RetryKey {
  userId: string
  key: string
  fingerprint: string
}

/** The call's `Idempotency-Key`, if it has one and a caller. */
export function retryKeyOf(call: Call): RetryKey | undefined {
  const key = call.request.headers[headerNames.idempotencyKey]
  if (typeof key !== 'string' || key === '' || !call.caller) return undefined
  if (key.length > keyLengthMax) {
    const message = `Idempotency-Key must have at most ${keyLengthMax} characters`
    throw new InvalidFields({ path: 'Idempotency-Key', location: 'headers', message })
  }
  return { userId: call.caller.id, key, fingerprint: fingerprintOf(call) }
}

/** Does `work` once for each key of a caller. Its result is kept in the same transaction. */
export async function oncePerKey<Result>(
  tx: Db,
  retryKey: RetryKey | undefined,
  work: () => Promise<Result>,
): Promise<Result> {
  if (!retryKey) return work()
  await tx.deleteFrom('idempotencyKeys').where('createdAt', '<', fromNow(-keptForMs)).execute()

  const { userId, key, fingerprint } = retryKey
  const first = await tx
    .selectFrom('idempotencyKeys')
    .selectAll()
    .where('userId', '=', userId)
    .where('key', '=', key)
    .executeTakeFirst()
  if (first?.fingerprint === fingerprint) return JSON.parse(first.answer) as Result
  if (first) throw new Refusal('key-reused', 'This Idempotency-Key was already used for another request')

  const result = await work()
  await tx
    .insertInto('idempotencyKeys')
    .values({ userId, key, fingerprint, answer: JSON.stringify(result), createdAt: new Date().toISOString() })
    .execute()
  return result
}

/** Empties the kept answers that name any of these records. Their keys stay, so that a late repeat is refused, not carried out. */
export async function forgetAnswersAbout(tx: Db, ids: string[]): Promise<void> {
  const kept = await tx.selectFrom('idempotencyKeys').select(['userId', 'key', 'answer']).execute()
  for (const { userId, key, answer } of kept) {
    if (!ids.some((id) => answer.includes(id))) continue
    await tx
      .updateTable('idempotencyKeys')
      .set({ fingerprint: '', answer: 'null' })
      .where('userId', '=', userId)
      .where('key', '=', key)
      .execute()
  }
}
