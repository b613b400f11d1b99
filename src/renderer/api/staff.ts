import type { OpenSession, WireStaffMember } from '@shared/contract/accounts'
import type { StaffFields, StaffMember } from '@shared/staff'
import type { Host } from '@renderer/host/host'
import { call, pathOf, reader } from './client'
import { editor, putChanges, type Saved } from './editor'
import type { ListQuery } from './list-query'
import { readUser } from './wire'

export type StaffQuery = ListQuery<
  'name' | 'email' | 'role' | 'lastSeenAt' | 'createdAt',
  'role' | 'isActive'
>

export type NewStaffMember = Omit<StaffFields, 'isActive'> & { password: string }

const readMember = (wire: WireStaffMember): StaffMember => ({
  ...readUser(wire),
  isActive: wire.active,
  lastSeenAt: wire.lastSeenAt,
})

const staff = { entity: 'staff', path: '/staff', read: readMember } as const

/** Without a member's id, they are one's own. */
const sessionsPath = (memberId?: string): string =>
  memberId ? `${pathOf(staff.path, memberId)}/sessions` : '/sessions'

export function staffCalls(host: Host) {
  const accounts = editor<NewStaffMember, ListQuery>(host, { entity: 'staff', path: '/users' })
  return {
    ...reader<StaffQuery, WireStaffMember, StaffMember>(host, staff),

    create: (fields: Partial<NewStaffMember>, idempotencyKey: string) =>
      accounts.create(fields, idempotencyKey),

    update: (id: string, fields: Partial<StaffFields>, seen: Partial<StaffFields>): Promise<Saved> =>
      putChanges(host, 'staff', pathOf(staff.path, id), fields, seen),

    async setPassword(id: string, password: string): Promise<void> {
      await call(host, 'staff', {
        method: 'PUT',
        path: `${pathOf(staff.path, id)}/password`,
        json: { password },
      })
    },

    async changeOwnPassword(currentPassword: string, password: string): Promise<void> {
      const json = { currentPassword, password, passwordConfirm: password }
      await call(host, 'staff', { method: 'PUT', path: '/users/changeMyPassword', json })
    },

    async sessions(memberId?: string, signal?: AbortSignal): Promise<OpenSession[]> {
      const request = { method: 'GET', path: sessionsPath(memberId) } as const
      return (await call<{ data: OpenSession[] }>(host, 'staff', request, { signal })).body.data
    },

    /** Without a session's id, ends all but the one that asks. */
    async endSessions(memberId?: string, sessionId?: string): Promise<void> {
      const path = sessionId ? pathOf(sessionsPath(memberId), sessionId) : sessionsPath(memberId)
      await call(host, 'staff', { method: 'DELETE', path })
    },
  }
}
