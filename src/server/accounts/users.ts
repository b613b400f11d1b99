import { type Selectable, sql } from 'kysely'
import { newId } from '@shared/ids'
import type { User } from '@shared/models'
import { can, roles } from '@shared/roles'
import { fold } from '@shared/text'
import type { Change, Entry } from '../activity/change'
import { containsKeyword } from '../platform/database/search'
import type { Db, Tables } from '../platform/database/tables'
import { choiceFilter, recordFilters, textFilter } from '../platform/lists/filters'
import type { List } from '../platform/lists/list'
import { InvalidFields } from '../platform/refusal'

export type UserRow = Selectable<Tables['users']>
type Profile = Pick<User, 'name' | 'email' | 'phone'>
export type NewUser = Pick<User, 'name' | 'email' | 'role'> & { phone?: string; passwordHash: string }

export const userList: List<'users'> = {
  table: 'users',
  subject: 'staff',
  search: (keyword) => sql`(${containsKeyword('nameKey', keyword)} or ${containsKeyword('email', keyword)})`,
  sorts: { name: 'nameKey', email: 'email', role: 'role' },
  filters: {
    ...recordFilters,
    role: choiceFilter('role', roles),
    email: textFilter('email', (email) => email.toLowerCase()),
  },
}

export function toUser({ id, name, email, phone, role, createdAt, updatedAt }: User): User {
  return { id, name, email, phone, role, createdAt, updatedAt }
}

export const findUserRow = (db: Db, email: string): Promise<UserRow | undefined> =>
  db.selectFrom('users').selectAll().where('email', '=', email).executeTakeFirst()

export const emailTaken = (email: string): InvalidFields =>
  new InvalidFields({ path: 'email', value: email, message: 'E-mail already used' })

export async function checkEmailIsFree(db: Db, email: string): Promise<void> {
  if (await findUserRow(db, email)) throw emailTaken(email)
}

/** Changes to staff have a history; a shopper's own account does not. */
export function recordIfStaff(
  change: Change,
  user: User,
  entry: Pick<Entry, 'kind' | 'before' | 'after'>,
): void {
  if (!can(user.role, 'enterOffice')) return
  change.entries.push({ ...entry, entity: 'staff', recordId: user.id, label: user.name, isUndoable: false })
}

export async function createUser(change: Change, account: NewUser): Promise<User> {
  const { name, email, role, phone = null, passwordHash } = account
  await checkEmailIsFree(change.tx, email)
  const user: User = { id: newId(), name, email, phone, role, createdAt: change.now, updatedAt: change.now }
  await change.tx
    .insertInto('users')
    .values({ ...user, nameKey: fold(name), passwordHash })
    .execute()
  recordIfStaff(change, user, { kind: 'create', before: {}, after: { name, email, role } })
  return user
}

/** The rows stay, to be counted against the day's allowance of codes. */
export async function voidRecoveries(tx: Db, userId: string): Promise<void> {
  await tx.updateTable('recoveries').set({ step: 'over' }).where('userId', '=', userId).execute()
}

/** Ends every session and recovery of the account. */
export async function shutOut(tx: Db, userId: string): Promise<void> {
  await tx.deleteFrom('sessions').where('userId', '=', userId).execute()
  await voidRecoveries(tx, userId)
}

export async function editProfile(change: Change, user: User, patch: Partial<Profile>): Promise<User> {
  if (patch.email && patch.email !== user.email) {
    await checkEmailIsFree(change.tx, patch.email)
    await voidRecoveries(change.tx, user.id)
  }
  const row = await change.tx
    .updateTable('users')
    .set({ ...patch, nameKey: patch.name && fold(patch.name), updatedAt: change.now })
    .where('id', '=', user.id)
    .returningAll()
    .executeTakeFirstOrThrow()
  recordIfStaff(change, user, {
    kind: 'update',
    before: { name: user.name, email: user.email, phone: user.phone },
    after: patch,
  })
  return toUser(row)
}

/** A new password ends every session and recovery of the account. */
export async function setPassword(change: Change, user: User, passwordHash: string): Promise<void> {
  await change.tx
    .updateTable('users')
    .set({ passwordHash, updatedAt: change.now })
    .where('id', '=', user.id)
    .execute()
  await shutOut(change.tx, user.id)
  // Whoever knew the old password must not keep an allowance of guesses for each device that they named.
  await change.tx.deleteFrom('knownSources').where('userId', '=', user.id).execute()
  recordIfStaff(change, user, { kind: 'update', before: {}, after: { passwordChangedAt: change.now } })
}
