/** Staff accounts as managed by whoever holds the shop's folder: the command line and the desktop app. */
import { newAccount } from '@shared/contract/accounts'
import type { User } from '@shared/models'
import { can, staffRoles } from '@shared/roles'
import { runChange } from '../activity/change'
import type { Db } from '../platform/database/tables'
import { Refusal } from '../platform/refusal'
import { parseOrRefuse } from '../platform/validation'
import type { Shop } from '../shop'
import { hashPassword } from './passwords'
import { createUser, findUserRow, setPassword, toUser } from './users'

export async function hasStaff(db: Db): Promise<boolean> {
  const someone = await db
    .selectFrom('users')
    .select('id')
    .where('role', 'in', staffRoles)
    .limit(1)
    .executeTakeFirst()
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

export async function resetStaffPassword(shop: Shop, email: string, password: string): Promise<void> {
  const checked = parseOrRefuse(newAccount.pick({ email: true, password: true }), { email, password })
  const passwordHash = await hashPassword(checked.password)
  await shop.database.write(async (tx) => {
    const row = await findUserRow(tx, checked.email)
    if (!row || !can(row.role, 'enterOffice'))
      throw new Refusal('not-found', `No staff member has the e-mail ${email}`)
    await runChange(tx, { action: 'staff.password', actor: null }, (change) =>
      setPassword(change, toUser(row), passwordHash),
    )
  })
}
