/** Attempts are counted in the database, so that a limit holds through a restart and across a shop's processes. */
import { createHash } from 'node:crypto'
import type { Database } from '../platform/database/database'
import type { Db } from '../platform/database/tables'
import { Refusal } from '../platform/refusal'
import { fromNow, minuteMs } from '../platform/time'
import { type RateRule, rateRules } from './rules'

/** What one rule allows one account, address or pair of them. */
export interface Allowance {
  key: string
  max: number
  windowMs: number
}

/** A hash, because what is typed as an e-mail is sometimes a password. */
export const keyOf = (...parts: string[]): string =>
  createHash('sha256').update(JSON.stringify(parts)).digest('base64url')

export function allowance(rule: RateRule, ...subject: string[]): Allowance {
  const { max, minutes } = rateRules[rule]
  return { key: keyOf(rule, ...subject), max, windowMs: minutes * minuteMs }
}

export const areLimitsOff = (): boolean => process.env.HANOUT_RATE_LIMIT === 'off'

async function secondsUntilFree(db: Db, { key, max, windowMs }: Allowance): Promise<number> {
  const blocking = await db
    .selectFrom('attempts')
    .select('expiresAt')
    .where('key', '=', key)
    .where('expiresAt', '>', fromNow(0))
    // A clock that was set back by hours, as after a power cut, must not stretch the wait.
    .where('expiresAt', '<=', fromNow(2 * windowMs))
    .orderBy('expiresAt', 'desc')
    .limit(1)
    .offset(max - 1)
    .executeTakeFirst()
  return blocking ? Math.max(1, Math.ceil((Date.parse(blocking.expiresAt) - Date.now()) / 1000)) : 0
}

/** Only reads, so a caller who is being refused costs no write, and does not lengthen their own wait. */
export async function refuseIfSpent(db: Db, allowances: Allowance[]): Promise<void> {
  if (areLimitsOff()) return
  let seconds = 0
  for (const one of allowances) seconds = Math.max(seconds, await secondsUntilFree(db, one))
  if (seconds === 0) return
  const message = `Too many attempts. Try again in ${Math.ceil(seconds / 60)} minute(s)`
  throw new Refusal('too-many', message, { seconds })
}

export async function spend(tx: Db, allowances: Allowance[]): Promise<void> {
  if (areLimitsOff()) return
  await tx.deleteFrom('attempts').where('expiresAt', '<=', fromNow(0)).execute()
  await tx
    .insertInto('attempts')
    .values(allowances.map(({ key, windowMs }) => ({ key, expiresAt: fromNow(windowMs) })))
    .execute()
}

export async function forgive(tx: Db, { key }: Allowance): Promise<void> {
  await tx.deleteFrom('attempts').where('key', '=', key).execute()
}

/**
 * Judges a guess in the transaction that counts it. Of guesses sent together only the allowed number get a verdict:
 * the rest are refused alike, right or wrong. `judge` returns the refusal of a wrong one, since throwing it would
 * roll the count back.
 */
export async function attempt<Result>(
  database: Database,
  allowances: Allowance[],
  judge: (tx: Db) => Promise<Result | Refusal>,
): Promise<Result> {
  await refuseIfSpent(database.read, allowances)
  const outcome = await database.write(async (tx) => {
    await refuseIfSpent(tx, allowances)
    const verdict = await judge(tx)
    if (verdict instanceof Refusal) await spend(tx, allowances)
    return verdict
  })
  if (outcome instanceof Refusal) throw outcome
  return outcome
}
