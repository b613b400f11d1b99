/** A staff member as a record with a history. Edits, undo and the command line all end in its `save`. */
import { sql } from 'kysely'
import { staffRoles } from '@shared/roles'
import type { StaffFields } from '@shared/staff'
import { fold } from '@shared/text'
import { needsCheck, type RecordKind } from '../activity/records'
import type { Condition } from '../platform/database/search'
import { type Db, flag } from '../platform/database/tables'
import { Refusal } from '../platform/refusal'
import { checkEmailIsFree, shutOut, voidRecoveries } from './users'

export const isStaff: Condition = sql`role in (${sql.join(staffRoles)})`

const isActiveAdmin = (member?: StaffFields): boolean => member?.role === 'admin' && member.isActive

async function checkAnotherAdminStays(tx: Db, id: string, name: string): Promise<void> {
  const another = await tx
    .selectFrom('users')
    .select('id')
    .where('role', '=', 'admin')
    .where('isActive', '=', 1)
    .where('id', '!=', id)
    .limit(1)
    .executeTakeFirst()
  if (another) return
  throw new Refusal('last-admin', `${name} is the last admin. Make someone else an admin first`, { name })
}

export const staffKind: RecordKind<StaffFields> = {
  entity: 'staff',
  noun: 'staff member',
  label: ({ name }) => name,

  async load(db, id) {
    const row = await db
      .selectFrom('users')
      .select(['name', 'email', 'role', 'isActive'])
      .where('id', '=', id)
      .where(isStaff)
      .executeTakeFirst()
    return row && { ...row, isActive: row.isActive === 1, isDeleted: false }
  },

  async save({ tx, now }, revision) {
    const { id, before, after } = revision
    const { name, email, role, isActive } = after
    if (isActiveAdmin(before) && !isActiveAdmin(after)) await checkAnotherAdminStays(tx, id, name)
    if (needsCheck(revision, 'email')) {
      await checkEmailIsFree(tx, email)
      await voidRecoveries(tx, id)
    }
    // Enabling the account again must not bring a session back.
    if (!isActive) await shutOut(tx, id)
    await tx
      .updateTable('users')
      .set({ name, nameKey: fold(name), email, role, isActive: flag(isActive), updatedAt: now })
      .where('id', '=', id)
      .execute()
  },
}

/** What history calls an edit: by its weightiest part. */
export function staffActionOf({ isActive, role }: Partial<StaffFields>): string {
  if (isActive !== undefined) return isActive ? 'staff.enable' : 'staff.disable'
  return role ? 'staff.role' : 'staff.update'
}
