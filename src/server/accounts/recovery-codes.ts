/**
 * Six digits are safe only against few guesses, and whatever is few a stranger can use up. So a short code belongs
 * to whoever asked for it, and nobody else can try or void it. Once an account's short codes of the day are gone
 * it gets long ones, which need no such care.
 */
import { randomInt } from 'node:crypto'
import type { Db } from '../platform/database/tables'
import { fromNow, hourMs, minuteMs } from '../platform/time'
import { keyOf } from '../rate-limits/allowances'
import type { Source } from '../rate-limits/sources'
import { hashToken } from './sessions'

const shortCode = { digits: 6, minutes: 10 }
const longCode = { digits: 12, minutes: 60 }
// Together: 25 guesses a day at an account's short codes, of a million.
const guessesPerCode = 5
const shortCodesPerDay = 5
/** Keeps a mailbox from being flooded. The code that is already in it has at least as long left. */
const longCodePauseMs = 30 * minuteMs

const askerOf = ({ deviceKey, address }: Source): string => deviceKey ?? keyOf('address', address)

/** Gives nothing when a long code has just been sent, which serves this asker too. */
export async function issueCode(
  tx: Db,
  userId: string,
  source: Source,
): Promise<{ code: string; minutes: number; expiresAt: string } | undefined> {
  await tx
    .deleteFrom('recoveries')
    .where('createdAt', '<', fromNow(-24 * hourMs))
    .execute()
  const today = await tx.selectFrom('recoveries').selectAll().where('userId', '=', userId).execute()
  const isShort = today.filter((row) => row.asker !== null).length < shortCodesPerDay
  const recently = fromNow(-longCodePauseMs)
  const hasFreshLongCode = today.some(
    (row) => row.asker === null && row.step === 'sent' && row.createdAt > recently,
  )
  if (!isShort && hasFreshLongCode) return undefined

  const asker = askerOf(source)
  await tx
    .updateTable('recoveries')
    .set({ step: 'over' })
    .where('userId', '=', userId)
    .where('asker', '=', asker)
    .execute()

  const { digits, minutes } = isShort ? shortCode : longCode
  const code = String(randomInt(10 ** digits)).padStart(digits, '0')
  const expiresAt = fromNow(minutes * minuteMs)
  await tx
    .insertInto('recoveries')
    .values({
      userId,
      step: 'sent',
      secretHash: hashToken(code),
      asker: isShort ? asker : null,
      address: '',
      guesses: 0,
      createdAt: fromNow(0),
      expiresAt,
    })
    .execute()
  return { code, minutes, expiresAt }
}

/** The number of the recovery that the code belongs to. A guess counts against every code that it could have matched. */
export async function tryCode(
  tx: Db,
  code: string,
  source: Source,
  email?: string,
): Promise<number | undefined> {
  const open = tx
    .updateTable('recoveries')
    .set((row) => ({ guesses: row('guesses', '+', 1) }))
    .where('step', '=', 'sent')
    .where('expiresAt', '>', fromNow(0))
  const meant = email
    ? open.where('userId', 'in', tx.selectFrom('users').select('id').where('email', '=', email))
    : open
  const tried =
    code.length === longCode.digits
      ? meant.where('secretHash', '=', hashToken(code))
      : meant.where('asker', '=', askerOf(source)).where('guesses', '<', guessesPerCode)
  const rows = await tried.returning(['seq', 'secretHash']).execute()
  return rows.find((row) => row.secretHash === hashToken(code))?.seq
}
