import type { ShopSetup } from '@shared/contract/accounts'
import type { User } from '@shared/models'
import { runChange } from '../activity/change'
import { InvalidFields, Refusal } from '../platform/refusal'
import { saveSettings } from '../settings/settings'
import type { Shop } from '../shop'
import { hashPassword, isRightPassword } from './passwords'
import { type Session, startSession } from './sessions'
import { hasStaff } from './staff'
import { createUser, findUserRow, setPassword, toUser } from './users'

export interface SignedIn {
  user: User
  token: string
}

const freshSignInMs = 10 * 60 * 1000

export const isFresh = ({ signedInAt }: Session): boolean =>
  Date.now() - Date.parse(signedInAt) <= freshSignInMs

export async function signIn({ database }: Shop, email: string, password: string): Promise<SignedIn> {
  const incorrect = new Refusal('wrong-credentials', 'incorrect email & password')
  const row = await findUserRow(database.read, email)
  if (!(await isRightPassword(row?.passwordHash, password)) || !row) throw incorrect
  return database.write(async (tx) => {
    // The password may have been changed while it was being checked.
    if ((await findUserRow(tx, email))?.passwordHash !== row.passwordHash) throw incorrect
    return { user: toUser(row), token: await startSession(tx, row.id) }
  })
}

export async function signUp(
  shop: Shop,
  account: { name: string; email: string; phone: string; password: string },
): Promise<SignedIn> {
  const { name, email, phone } = account
  const passwordHash = await hashPassword(account.password)
  return shop.database.write(async (tx) => {
    const { result: user } = await runChange(tx, { action: 'account.create', actor: null }, (change) =>
      createUser(change, { name, email, phone, role: 'user', passwordHash }),
    )
    return { user, token: await startSession(tx, user.id) }
  })
}

export const alreadySetUp = (): Refusal =>
  new Refusal('already-set-up', 'This shop already has staff. Sign in instead')

/** Names the shop and makes its first admin. */
export async function setUpShop(
  shop: Shop,
  { shopName, name, email, password }: ShopSetup,
): Promise<SignedIn> {
  const passwordHash = await hashPassword(password)
  return shop.database.write(async (tx) => {
    if (await hasStaff(tx)) throw alreadySetUp()
    const { result: user } = await runChange(tx, { action: 'shop.create', actor: null }, async (change) => {
      await saveSettings(change, { name: shopName })
      return createUser(change, { name, email, role: 'admin', passwordHash })
    })
    return { user, token: await startSession(tx, user.id) }
  })
}

/** Existing clients send no current password, so theirs is accepted only just after signing in. */
export async function changeOwnPassword(
  { database }: Shop,
  session: Session,
  { password, currentPassword }: { password: string; currentPassword?: string },
): Promise<SignedIn> {
  const { user } = session
  if (currentPassword !== undefined) {
    const row = await findUserRow(database.read, user.email)
    if (!(await isRightPassword(row?.passwordHash, currentPassword))) {
      throw new InvalidFields({ path: 'currentPassword', message: 'The current password is not right' })
    }
  } else if (!isFresh(session)) {
    throw new Refusal('signed-out', 'Log in again, or send currentPassword, to change your password')
  }

  const passwordHash = await hashPassword(password)
  return database.write(async (tx) => {
    await runChange(tx, { action: 'staff.password', actor: user, sessionId: session.id }, (change) =>
      setPassword(change, user, passwordHash),
    )
    return { user, token: await startSession(tx, user.id) }
  })
}
