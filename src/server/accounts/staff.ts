/** Staff accounts as managed by whoever holds the shop's folder: the command line and the desktop app. */
import { newAccount, staffPassword } from '@shared/contract/accounts'
import type { User } from '@shared/models'
import { can, type StaffRole } from '@shared/roles'
import { type Change, runChange } from '../activity/change'
import { editRecord } from '../activity/records'
import type { Db } from '../platform/database/tables'
import { Refusal } from '../platform/refusal'
import { parseOrRefuse } from '../platform/validation'
import type { Shop } from '../shop'
import { endSessions } from './open-sessions'
import { hashPassword } from './passwords'
import { isStaff, staffActionOf, staffKind } from './staff-kind'
import { createUser, findUserRow, setPassword, toUser, type UserRow } from './users'

export async function hasStaff(db: Db): Promise<boolean> {
  const someone = await db.selectFrom('users').select('id').where(isStaff).limit(1).executeTakeFirst()
  return someone !== undefined
}

export async function addStaff(
  shop: Shop,
  input: Record<'name' | 'email' | 'role' | 'password', string>,
): Promise<User> {
  const { password, ...account } = parseOrRefuse(newAccount, input)
  const passwordHash = await hashPassword(password)
  const { result } = await shop.database.write((tx) =>
    runChange(tx, { action: 'staff.create', actor: null }, (change) =>
      createUser(change, { ...account, passwordHash }),
    ),
  )
  return result
}

export const listStaff = ({ database }: Shop): Promise<UserRow[]> =>
  database.read.selectFrom('users').selectAll().where(isStaff).orderBy('nameKey').orderBy('seq').execute()

async function changeMember(
  shop: Shop,
  email: string,
  action: string,
  work: (change: Change, member: User) => Promise<void>,
): Promise<void> {
  const checked = parseOrRefuse(newAccount.pick({ email: true }), { email })
  await shop.database.write(async (tx) => {
    const row = await findUserRow(tx, checked.email)
    if (!row || !can(row.role, 'enterOffice'))
      throw new Refusal('not-found', `No staff member has the e-mail ${email}`)
    await runChange(tx, { action, actor: null }, (change) => work(change, toUser(row)))
  })
}

export function editStaff(
  shop: Shop,
  email: string,
  set: { role?: StaffRole; isActive?: boolean },
): Promise<void> {
  return changeMember(shop, email, staffActionOf(set), (change, { id }) =>
    editRecord(change, staffKind, { id, set }),
  )
}

export const endStaffSessions = (shop: Shop, email: string): Promise<void> =>
  changeMember(shop, email, 'staff.sessions', endSessions)

export async function resetStaffPassword(shop: Shop, email: string, password: string): Promise<void> {
  const passwordHash = await hashPassword(parseOrRefuse(staffPassword, { password }).password)
  await changeMember(shop, email, 'staff.password', (change, member) =>
    setPassword(change, member, passwordHash),
  )
}

/** Whatever has become of the account, these are an admin's credentials afterwards. */
export async function reinstateAdmin(shop: Shop, login: { email: string; password: string }): Promise<void> {
  if (!(await findUserRow(shop.database.read, login.email))) {
    await addStaff(shop, { ...login, name: 'Admin', role: 'admin' })
    return
  }
  await editStaff(shop, login.email, { role: 'admin', isActive: true })
  await resetStaffPassword(shop, login.email, login.password)
}
