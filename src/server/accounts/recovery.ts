/**
 * A forgotten password, in three steps: ask for a code, show it, choose the password.
 * Existing clients name nobody in the second step and prove nothing in the third, so for them
 * each step must come from the network address of the one before.
 */
import type { User } from '@shared/models'
import { runChange } from '../activity/change'
import { recoveryLetter } from '../mail/letters'
import { findMailServer, mailNotSetUp } from '../mail/mail-server'
import { queueMail } from '../mail/queue'
import type { Db } from '../platform/database/tables'
import type { Call } from '../platform/http/api'
import { Refusal } from '../platform/refusal'
import { fromNow, minuteMs } from '../platform/time'
import { type Allowance, allowance, attempt, spend } from '../rate-limits/allowances'
import { hashInTurn } from '../rate-limits/hash-in-turn'
import { findKnownKey, rememberSource, type Source, sourceOf } from '../rate-limits/sources'
import { readSettings } from '../settings/settings'
import { hashPassword } from './passwords'
import { issueCode, tryCode } from './recovery-codes'
import { hashToken, newToken } from './sessions'
import { findUserRow, setPassword, toUser } from './users'

const resetWithinMs = 5 * minuteMs

const noSuchUser = (email: string): Refusal =>
  new Refusal('not-found', `There is no user with the e-mail ${email}`)

async function allowancesFor(
  db: Db,
  step: 'codeRequest' | 'codeGuess',
  source: Source,
  email = '',
): Promise<Allowance[]> {
  const known = await findKnownKey(db, source, email)
  if (known) return [allowance(`${step}BySource`, email, known)]
  const { networkKey } = source
  return [allowance(`${step}BySource`, email, networkKey), allowance(`${step}ByAddress`, networkKey)]
}

export async function sendRecoveryCode(call: Call, email: string): Promise<void> {
  const { database, services } = call.shop
  if (!(await findMailServer(database.read, services))) throw mailNotSetUp()
  const source = sourceOf(call)
  const allowances = await allowancesFor(database.read, 'codeRequest', source, email)

  await attempt(database, allowances, async (tx) => {
    const row = await findUserRow(tx, email)
    if (!row) return noSuchUser(email)
    await spend(tx, allowances)
    const issued = await issueCode(tx, row.id, source)
    if (!issued) return undefined
    const { code, minutes, expiresAt } = issued
    const letter = recoveryLetter(await readSettings(tx), toUser(row), call.language, code, minutes)
    return queueMail(tx, letter, expiresAt)
  })
}

/** Gives the ticket for the last step. */
export async function checkRecoveryCode(call: Call, code: string, email?: string): Promise<string> {
  const { database } = call.shop
  const source = sourceOf(call)

  return attempt(database, await allowancesFor(database.read, 'codeGuess', source, email), async (tx) => {
    const seq = await tryCode(tx, code, source, email)
    if (seq === undefined) return new Refusal('reset-code-invalid', 'Reset code invalid or expired')
    const ticket = newToken()
    await tx
      .updateTable('recoveries')
      .set({
        step: 'checked',
        secretHash: hashToken(ticket),
        // Many people can share an address, so it vouches only for a client that knows nothing of tickets.
        address: email ? '' : source.address,
        expiresAt: fromNow(resetWithinMs),
      })
      .where('seq', '=', seq)
      .execute()
    return ticket
  })
}

interface Reset {
  email: string
  newPassword: string
  ticket?: string
}

async function hasShownCode(db: Db, user: User, { address }: Source, ticket?: string): Promise<boolean> {
  const checked = await db
    .selectFrom('recoveries')
    .select(['secretHash', 'address'])
    .where('userId', '=', user.id)
    .where('step', '=', 'checked')
    .where('expiresAt', '>', fromNow(0))
    .execute()
  if (ticket) return checked.some((row) => row.secretHash === hashToken(ticket))
  return user.role === 'user' && checked.some((row) => row.address !== '' && row.address === address)
}

export async function resetPassword(call: Call, { email, newPassword, ticket }: Reset): Promise<User> {
  const { database } = call.shop
  const source = sourceOf(call)
  const allowances = await allowancesFor(database.read, 'codeGuess', source, email)
  const passwordHash = await hashInTurn(database, allowances, () => hashPassword(newPassword))

  return attempt(database, allowances, async (tx) => {
    const row = await findUserRow(tx, email)
    if (!row) return noSuchUser(email)
    const user = toUser(row)
    if (!(await hasShownCode(tx, user, source, ticket)))
      return new Refusal('reset-not-verified', 'Reset code not verified')

    await runChange(tx, { action: 'staff.password', actor: user }, (change) =>
      setPassword(change, user, passwordHash),
    )
    await rememberSource(tx, source, user.id)
    return user
  })
}
