import type { ShopSetup } from '@shared/contract/accounts'
import type { User } from '@shared/models'
import { runChange } from '../activity/change'
import type { Db } from '../platform/database/tables'
import type { Call } from '../platform/http/api'
import { type FieldError, InvalidFields, Refusal } from '../platform/refusal'
import { type Allowance, allowance, attempt, forgive, spend } from '../rate-limits/allowances'
import { hashInTurn } from '../rate-limits/hash-in-turn'
import { findKnownKey, networkKeyOf, rememberSource, type Source, sourceOf } from '../rate-limits/sources'
import { saveSettings } from '../settings/settings'
import type { Shop } from '../shop'
import { hashPassword, isRightPassword } from './passwords'
import { type Session, startSession } from './sessions'
import { hasStaff } from './staff'
import { createUser, emailTaken, findUserRow, setPassword, toUser } from './users'

export interface SignedIn {
  user: User
  token: string
}

const freshSignInMs = 10 * 60 * 1000

export const isFresh = ({ signedInAt }: Session): boolean =>
  Date.now() - Date.parse(signedInAt) <= freshSignInMs

async function letIn(tx: Db, user: User, source: Source): Promise<SignedIn> {
  await rememberSource(tx, source, user.id)
  return { user, token: await startSession(tx, user.id) }
}

export async function signIn(call: Call, email: string, password: string): Promise<SignedIn> {
  const { database } = call.shop
  const source = sourceOf(call)
  const row = await findUserRow(database.read, email)
  const known = await findKnownKey(database.read, source, email)

  // Guesses are counted against the password that they were guesses at, so a new one starts afresh.
  const target = [email, row?.passwordHash ?? '']
  const own = allowance('passwordBySource', ...target, known ?? source.networkKey)
  const allowances: Allowance[] = known
    ? [own]
    : [own, allowance('passwordByAddress', source.networkKey), allowance('passwordByAccount', ...target)]
  const isRight = await hashInTurn(database, allowances, () => isRightPassword(row?.passwordHash, password))

  return attempt(database, allowances, async (tx) => {
    // The password may have been changed while it was being checked.
    if (!isRight || !row || (await findUserRow(tx, email))?.passwordHash !== row.passwordHash)
      return new Refusal('wrong-credentials', 'incorrect email & password')
    await forgive(tx, own)
    return letIn(tx, toUser(row), source)
  })
}

export async function signUp(
  call: Call,
  { name, email, phone, password }: { name: string; email: string; phone: string; password: string },
): Promise<SignedIn> {
  const { database } = call.shop
  const source = sourceOf(call)
  const allowances = [allowance('signUpByAddress', source.networkKey)]
  const passwordHash = await hashInTurn(database, allowances, () => hashPassword(password))

  return attempt<SignedIn>(database, allowances, async (tx) => {
    // This counts too, since it tells who has an account.
    if (await findUserRow(tx, email)) return emailTaken(email)
    await spend(tx, allowances)
    const { result: user } = await runChange(tx, { action: 'account.create', actor: null }, (change) =>
      createUser(change, { name, email, phone, role: 'user', passwordHash }),
    )
    return letIn(tx, user, source)
  })
}

/** A change of e-mail tells who has an account just as a sign-up does, so it counts as one. */
export function countEmailChange(call: Call): Promise<void> {
  const allowances = [allowance('signUpByAddress', networkKeyOf(call))]
  return attempt(call.shop.database, allowances, (tx) => spend(tx, allowances))
}

export const alreadySetUp = (): Refusal =>
  new Refusal('already-set-up', 'This shop already has staff. Sign in instead')

/** Names the shop and makes its first admin. */
export async function setUpShop(
  call: Call,
  { shopName, name, email, password }: ShopSetup,
): Promise<SignedIn> {
  const passwordHash = await hashPassword(password)
  return call.shop.database.write(async (tx) => {
    if (await hasStaff(tx)) throw alreadySetUp()
    const { result: user } = await runChange(tx, { action: 'shop.create', actor: null }, async (change) => {
      await saveSettings(change, { name: shopName })
      return createUser(change, { name, email, role: 'admin', passwordHash })
    })
    return letIn(tx, user, sourceOf(call))
  })
}

/** Counted by session, so that someone at an unattended desk cannot keep the owner from using it elsewhere. */
export async function confirmOwnPassword(
  { database }: Shop,
  session: Session,
  password: string,
  ifWrong: FieldError,
): Promise<void> {
  const row = await findUserRow(database.read, session.user.email)
  const allowances = [allowance('currentPassword', session.id)]
  const isRight = await hashInTurn(database, allowances, () => isRightPassword(row?.passwordHash, password))
  await attempt(database, allowances, async () => (isRight ? undefined : new InvalidFields(ifWrong)))
}

/** Existing clients send no current password, so theirs is accepted only just after signing in. */
export async function changeOwnPassword(
  call: Call,
  session: Session,
  { password, currentPassword }: { password: string; currentPassword?: string },
): Promise<SignedIn> {
  const { user } = session
  if (currentPassword !== undefined) {
    await confirmOwnPassword(call.shop, session, currentPassword, {
      path: 'currentPassword',
      message: 'The current password is not right',
    })
  } else if (!isFresh(session)) {
    throw new Refusal('signed-out', 'Log in again, or send currentPassword, to change your password')
  }

  const passwordHash = await hashInTurn(call.shop.database, [], () => hashPassword(password))
  return call.shop.database.write(async (tx) => {
    await runChange(tx, { action: 'staff.password', actor: user, sessionId: session.id }, (change) =>
      setPassword(change, user, passwordHash),
    )
    return letIn(tx, user, sourceOf(call))
  })
}
