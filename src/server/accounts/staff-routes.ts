import { sql } from 'kysely'
import { z } from 'zod'
import {
  openSession,
  staffEdit,
  staffMember,
  staffPassword,
  type WireStaffMember,
} from '@shared/contract/accounts'
import { id, idParams, nothing, oneOf } from '@shared/contract/common'
import type { StaffFields } from '@shared/staff'
import { commit } from '../activity/commit'
import { editRecord } from '../activity/records'
import { readRows } from '../platform/database/paging'
import type { Db } from '../platform/database/tables'
import type { Api } from '../platform/http/api'
import { yesNoFilter } from '../platform/lists/filters'
import type { List } from '../platform/lists/list'
import { hasValue, listRoute } from '../platform/lists/route'
import { forbidden, notFound } from '../platform/refusal'
import { asOne, writeUser } from '../wire/answers'
import { readEdit } from '../wire/requests'
import { endSessions, listSessions } from './open-sessions'
import { hashPassword } from './passwords'
import { checkMayChangeEmail } from './routes'
import { isStaff, staffActionOf, staffKind } from './staff-kind'
import { setPassword, toUser, userList, type UserRow } from './users'

const access = 'manageStaff'
const params = idParams('Staff member')

const staffList: List<'users'> = {
  ...userList,
  always: isStaff,
  sorts: { ...userList.sorts, lastSeenAt: 'lastSeenAt' },
  filters: { ...userList.filters, isActive: yesNoFilter(sql`"isActive" = 1`) },
}

const writeMember = (row: UserRow): WireStaffMember => ({
  ...writeUser(toUser(row), row.isActive === 1),
  lastSeenAt: row.lastSeenAt,
})

async function readMember(db: Db, memberId: string): Promise<UserRow> {
  const [row] = await readRows(db, 'users', [hasValue('id', memberId), isStaff])
  if (!row) throw notFound(staffKind.noun, memberId)
  return row
}

function memberRoutes(api: Api): void {
  listRoute(api, '/staff', {
    summary: 'List staff. `POST /users` adds one',
    access,
    list: staffList,
    item: staffMember,
    write: async (_db, rows) => rows.map(writeMember),
  })

  const one = { access, params, answer: oneOf(staffMember) } as const

  api.route('GET /staff/:id', { ...one, summary: 'Read a staff member' }, async (call) =>
    asOne(writeMember(await readMember(call.shop.database.read, call.params.id))),
  )

  api.route(
    'PUT /staff/:id',
    {
      ...one,
      summary: 'Edit, disable or enable a staff member',
      description: 'Disabling ends their sessions. For the last active admin, the answer is 409.',
      body: staffEdit,
    },
    (call) => {
      const edit = readEdit<StaffFields>('staff', call.params.id, call.body)
      if (edit.id === call.caller.id) checkMayChangeEmail(call, edit.set.email)
      return commit(call, { action: staffActionOf(edit.set) }, async (change) => {
        await editRecord(change, staffKind, edit)
        return asOne(writeMember(await readMember(change.tx, edit.id)))
      })
    },
  )

  api.route(
    'PUT /staff/:id/password',
    {
      summary: "Set a colleague's password, and end their sessions",
      access,
      params,
      body: staffPassword,
      answer: nothing,
    },
    async (call) => {
      // Or whoever sat down at an admin's desk would need no current password.
      if (call.params.id === call.caller.id) throw forbidden('Change your own with /users/changeMyPassword')
      const passwordHash = await hashPassword(call.body.password)
      await commit(call, { action: 'staff.password' }, async (change) =>
        setPassword(change, toUser(await readMember(change.tx, call.params.id)), passwordHash),
      )
    },
  )
}

const sessionList = oneOf(z.array(openSession))
const ending = { status: 204, answer: nothing } as const
const action = 'staff.sessions'

function colleagueSessionRoutes(api: Api): void {
  api.route(
    'GET /staff/:id/sessions',
    { summary: "List a staff member's sessions", access, params, answer: sessionList },
    async (call) => {
      const db = call.shop.database.read
      const member = toUser(await readMember(db, call.params.id))
      return asOne(await listSessions(db, member, call.request.session?.id))
    },
  )

  api.route(
    'DELETE /staff/:id/sessions',
    { ...ending, summary: "End a staff member's sessions, except the one that asks", access, params },
    (call) =>
      commit(call, { action }, async (change) =>
        endSessions(change, toUser(await readMember(change.tx, call.params.id))),
      ),
  )

  api.route(
    'DELETE /staff/:id/sessions/:session',
    {
      ...ending,
      summary: 'End one session of a staff member',
      access,
      params: params.extend({ session: id('Session') }),
    },
    (call) =>
      commit(call, { action }, async (change) =>
        endSessions(change, toUser(await readMember(change.tx, call.params.id)), call.params.session),
      ),
  )
}

function ownSessionRoutes(api: Api): void {
  const own = { access: 'enterOffice' } as const

  api.route(
    'GET /sessions',
    { ...own, summary: 'List your sessions', answer: sessionList },
    async ({ shop, caller, request }) =>
      asOne(await listSessions(shop.database.read, caller, request.session?.id)),
  )

  api.route('DELETE /sessions', { ...own, ...ending, summary: 'End your other sessions' }, (call) =>
    commit(call, { action }, (change) => endSessions(change, call.caller)),
  )

  api.route(
    'DELETE /sessions/:id',
    { ...own, ...ending, summary: 'End one of your sessions', params: idParams('Session') },
    (call) => commit(call, { action }, (change) => endSessions(change, call.caller, call.params.id)),
  )
}

export function staffRoutes(api: Api): void {
  memberRoutes(api)
  colleagueSessionRoutes(api)
  ownSessionRoutes(api)
}
