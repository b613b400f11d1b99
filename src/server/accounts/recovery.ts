/**
 * A forgotten password, in three steps: ask for a code, show it, choose the password.
 * Existing clients name nobody in the second step and prove nothing in the third, so for them
 * each step must come from the network address of the one before.
 */
import { randomInt } from 'node:crypto'
import type { Language } from '@shared/languages'
import type { User } from '@shared/models'
import { runChange } from '../activity/change'
import { recoveryLetter } from '../mail/letters'
import { findMailServer, mailNotSetUp } from '../mail/mail-server'
import { queueMail } from '../mail/queue'
import type { Db } from '../platform/database/tables'
import { Refusal } from '../platform/refusal'
import { fromNow, hourMs, minuteMs } from '../platform/time'
import { readSettings } from '../settings/settings'
import type { Shop } from '../shop'
import { hashPassword } from './passwords'
import { hashToken, newToken } from './sessions'
import { findUserRow, setPassword, toUser, voidRecoveries } from './users'

const codeLifeMinutes = 10
const resetWithinMs = 5 * minuteMs
// Together: 25 guesses a day at an account's codes, of a million.
const guessesPerCode = 5
const codesPerDay = 5

async function findUser(db: Db, email: string): Promise<User> {
  const row = await findUserRow(db, email)
  if (!row) throw new Refusal('not-found', `There is no user with the e-mail ${email}`)
  return toUser(row)
}

export function sendRecoveryCode(
  shop: Shop,
  email: string,
  address: string,
  language: Language,
): Promise<void> {
  return shop.database.write(async (tx) => {
    if (!(await findMailServer(tx, shop.services))) throw mailNotSetUp()
    const user = await findUser(tx, email)

    await tx
      .deleteFrom('recoveries')
      .where('createdAt', '<', fromNow(-24 * hourMs))
      .execute()
    const today = await tx.selectFrom('recoveries').select('seq').where('userId', '=', user.id).execute()
    if (today.length >= codesPerDay) {
      throw new Refusal('too-many', 'Too many codes were asked for this account. Try again tomorrow')
    }

    const code = String(randomInt(1_000_000)).padStart(6, '0')
    const expiresAt = fromNow(codeLifeMinutes * minuteMs)
    await voidRecoveries(tx, user.id)
    await tx
      .insertInto('recoveries')
      .values({
        userId: user.id,
        step: 'sent',
        secretHash: hashToken(code),
        address,
        guesses: 0,
        createdAt: fromNow(0),
        expiresAt,
      })
      .execute()
    await queueMail(
      tx,
      recoveryLetter(await readSettings(tx), user, language, code, codeLifeMinutes),
      expiresAt,
    )
  })
}

/** Gives the ticket for the last step. A guess counts against every code that it could have matched. */
export async function checkRecoveryCode(
  shop: Shop,
  code: string,
  address: string,
  email?: string,
): Promise<string> {
  const ticket = newToken()
  const isRight = await shop.database.write(async (tx) => {
    const open = tx
      .updateTable('recoveries')
      .set((row) => ({ guesses: row('guesses', '+', 1) }))
      .where('step', '=', 'sent')
      .where('expiresAt', '>', fromNow(0))
      .where('guesses', '<', guessesPerCode)
    const meant = email
      ? open.where('userId', 'in', tx.selectFrom('users').select('id').where('email', '=', email))
      : open.where('address', '=', address)
    const match = (await meant.returningAll().execute()).find((row) => row.secretHash === hashToken(code))
    if (!match) return false
    // Many people can share an address, so it vouches only for a client that knows nothing of tickets.
    const vouchingAddress = email ? '' : address

    await tx
      .updateTable('recoveries')
      .set({
        step: 'checked',
        secretHash: hashToken(ticket),
        address: vouchingAddress,
        expiresAt: fromNow(resetWithinMs),
      })
      .where('seq', '=', match.seq)
      .execute()
    return true
  })
  // Refused only now, or the guess would be rolled back with the transaction.
  if (!isRight) throw new Refusal('reset-code-invalid', 'Reset code invalid or expired')
  return ticket
}

interface Reset {
  email: string
  newPassword: string
  ticket?: string
}

export async function resetPassword(
  shop: Shop,
  { email, newPassword, ticket }: Reset,
  address: string,
): Promise<User> {
  const passwordHash = await hashPassword(newPassword)
  return shop.database.write(async (tx) => {
    const user = await findUser(tx, email)
    const checked = await tx
      .selectFrom('recoveries')
      .selectAll()
      .where('userId', '=', user.id)
      .where('step', '=', 'checked')
      .where('expiresAt', '>', fromNow(0))
      .executeTakeFirst()
    const isProven = ticket
      ? checked?.secretHash === hashToken(ticket)
      : checked?.address === address && user.role === 'user'
    if (!isProven) throw new Refusal('reset-not-verified', 'Reset code not verified')

    await runChange(tx, { action: 'staff.password', actor: user }, (change) =>
      setPassword(change, user, passwordHash),
    )
    return user
  })
}
