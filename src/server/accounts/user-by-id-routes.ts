/** `/users/{id}` as existing admin tools know it: one path for shoppers and staff alike. */
import { accountEdit } from '@shared/contract/accounts'
import { userWithLists } from '@shared/contract/addresses'
import { idParams, nothing, oneOf } from '@shared/contract/common'
import type { Role } from '@shared/roles'
import type { Change } from '../activity/change'
import { commit } from '../activity/commit'
import { editRecord } from '../activity/records'
import type { Db } from '../platform/database/tables'
import type { Api } from '../platform/http/api'
import { InvalidFields, notFound } from '../platform/refusal'
import { eraseFor } from '../privacy/routes'
import { asOne } from '../wire/answers'
import { checkMayChangeEmail } from './routes'
import { staffActionOf, staffKind } from './staff-kind'
import { writeUserWithLists } from './user-lists'
import { editProfile, toUser, type UserRow } from './users'

async function readUserRow(db: Db, id: string): Promise<UserRow> {
  const row = await db.selectFrom('users').selectAll().where('id', '=', id).executeTakeFirst()
  if (!row) throw notFound('user', id)
  return row
}

async function readUser(db: Db, id: string) {
  const row = await readUserRow(db, id)
  return asOne(await writeUserWithLists(db, toUser(row), row.isActive === 1))
}

async function changeRole(change: Change, account: UserRow, role: Role): Promise<void> {
  // Nobody has checked who holds a shopper's e-mail, and history names staff.
  if (account.role === 'user' || role === 'user') {
    const message = "A shopper's account cannot become a colleague's, nor the reverse"
    throw new InvalidFields({ path: 'role', value: role, message })
  }
  await editRecord(change, staffKind, { id: account.id, set: { role }, seen: {} })
}

export function userByIdRoutes(api: Api): void {
  const route = { access: 'manageStaff', params: idParams('User'), answer: oneOf(userWithLists) } as const

  api.route('GET /users/:id', { ...route, summary: 'Read an account' }, ({ shop, params }) =>
    readUser(shop.database.read, params.id),
  )

  api.route('PUT /users/:id', { ...route, summary: 'Edit an account', body: accountEdit }, (call) => {
    const { id } = call.params
    const { role, ...profile } = call.body
    if (id === call.caller.id) checkMayChangeEmail(call, profile.email)
    return commit(call, { action: 'staff.update' }, async (change) => {
      const account = await readUserRow(change.tx, id)
      if (role && role !== account.role) await changeRole(change, account, role)
      if (Object.keys(profile).length > 0) await editProfile(change, toUser(account), profile)
      return readUser(change.tx, id)
    })
  })

  api.route(
    'DELETE /users/:id',
    {
      ...route,
      summary: 'Erase a shopper for good, or disable a staff member',
      description: 'For a shopper with an order under way, or the last active admin, the answer is 409.',
      answer: nothing,
    },
    async (call) => {
      const { id, role, email } = await readUserRow(call.shop.database.read, call.params.id)
      if (role === 'user') return eraseFor(call, { email })
      const set = { isActive: false }
      await commit(call, { action: staffActionOf(set) }, (change) =>
        editRecord(change, staffKind, { id, set, seen: {} }),
      )
    },
  )
}
