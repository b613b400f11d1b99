import { type Selectable, sql } from 'kysely'
import type { Activity, RecordChange, User } from '@shared/models'
import { can } from '@shared/roles'
import { groupBy } from '../platform/database/rows'
import { type Condition, containsKeyword } from '../platform/database/search'
import type { Db, Tables } from '../platform/database/tables'
import { idFilter, textFilter, timeFilter } from '../platform/lists/filters'
import type { List } from '../platform/lists/list'

const changesShown = 50

export const activityList: List<'activities'> = {
  table: 'activities',
  subject: 'shop',
  search: (keyword) => containsKeyword('action', keyword),
  sorts: {},
  filters: {
    action: textFilter('action'),
    user: idFilter('actorId'),
    batch: idFilter('batch'),
    createdAt: timeFilter('createdAt'),
    record: (request) =>
      sql`id in (select "activityId" from "activityChanges" where ${idFilter('recordId')(request)})`,
  },
}

export function activityVisibleTo({ id, role }: User): Condition[] {
  if (can(role, 'manageStaff')) return []
  return [can(role, 'seeAllActivity') ? sql`entity not in ('staff', 'shop')` : sql`"actorId" = ${id}`]
}

function toRecordChange({
  entity,
  recordId,
  label,
  kind,
  ...row
}: Selectable<Tables['activityChanges']>): RecordChange {
  const before = JSON.parse(row.before) as Record<string, unknown>
  const after = JSON.parse(row.after) as Record<string, unknown>
  const fields = Object.entries(after).map(([field, now]) => ({ field, was: before[field] ?? null, now }))
  return { entity, id: recordId, label, kind, fields }
}

/** Each activity comes with its first changes; `changeCount` tells how many there are in all. */
export async function toActivities(db: Db, rows: Selectable<Tables['activities']>[]): Promise<Activity[]> {
  if (rows.length === 0) return []
  const changes = await db
    .selectFrom('activityChanges')
    .selectAll()
    .where(
      'activityId',
      'in',
      rows.map((row) => row.id),
    )
    .where('position', '<', changesShown)
    .orderBy('position')
    .execute()
  const changesOf = groupBy(changes, (row) => row.activityId)
  return rows.map((row) => ({
    id: row.id,
    action: row.action,
    actor: row.actorId ? { id: row.actorId, name: row.actorName ?? '' } : null,
    note: row.note,
    batch: row.batch,
    canUndo: row.isUndoable === 1 && row.undoneBy === null,
    undoneBy: row.undoneBy,
    createdAt: row.createdAt,
    changeCount: row.changeCount,
    changes: (changesOf.get(row.id) ?? []).map(toRecordChange),
  }))
}
