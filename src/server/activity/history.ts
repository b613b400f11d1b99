import { type Selectable, sql } from 'kysely'
import { groupBy } from '@shared/group-by'
import { type Activity, entities, type RecordChange, type User } from '@shared/models'
import { can, canFollow } from '@shared/roles'
import { nameReferences } from '../catalog/references'
import { type Condition, containsKeyword, matchesKeyword } from '../platform/database/search'
import { readSet } from '../platform/database/sets'
import type { Db, Tables } from '../platform/database/tables'
import { choiceFilter, idFilter, textFilter, timeFilter } from '../platform/lists/filters'
import type { List } from '../platform/lists/list'

type ActivityRow = Selectable<Tables['activities']>
type ChangeRow = Selectable<Tables['activityChanges']>

const changesShown = 10

const changedAnyOf = (records: Condition): Condition =>
  sql`id in (select "activityId" from "activityChanges" where ${records})`

/** Finds the changes to a record by the words that find it in its own list. */
async function search(keyword: string, db: Db): Promise<Condition> {
  const named = ['coupons', 'categories', 'subCategories', 'brands'].map(
    (table) => sql`select id from ${sql.id(table)} where ${containsKeyword('nameKey', keyword)}`,
  )
  const products = sql`select id from products where ${await matchesKeyword(db, 'products', keyword)}`
  const orders = sql`select id from orders where ${await matchesKeyword(db, 'orders', keyword)}`
  const records = sql.join([products, orders, ...named], sql` union all `)
  return sql`(${containsKeyword('action', keyword)} or ${changedAnyOf(sql`"recordId" in (${records})`)})`
}

export const activityList: List<'activities'> = {
  table: 'activities',
  subject: 'shop',
  search,
  sorts: {},
  filters: {
    id: idFilter('id'),
    action: textFilter('action'),
    entity: choiceFilter('entity', entities),
    user: idFilter('actorId'),
    batch: idFilter('batch'),
    createdAt: timeFilter('createdAt'),
    record: (request) => changedAnyOf(idFilter('recordId')(request)),
  },
}

/** Goes by the present role: what someone did in an earlier one may be closed to them now. */
export function activityVisibleTo({ id, role }: User): Condition[] {
  const closed = entities.filter((entity) => !canFollow(role, entity))
  const conditions: Condition[] = closed.length > 0 ? [sql`entity not in (${sql.join(closed)})`] : []
  return can(role, 'seeAllActivity') ? conditions : [...conditions, sql`"actorId" = ${id}`]
}

function toRecordChange({ entity, recordId, label, kind, ...row }: ChangeRow): RecordChange {
  const before = JSON.parse(row.before) as Record<string, unknown>
  const after = JSON.parse(row.after) as Record<string, unknown>
  const fields = Object.entries(after).map(([field, now]) => ({ field, was: before[field] ?? null, now }))
  return { entity, id: recordId, label, kind, fields }
}

export async function readChanges(
  db: Db,
  id: string,
  offset: number,
  limit: number,
): Promise<RecordChange[]> {
  const rows = await db
    .selectFrom('activityChanges')
    .selectAll()
    .where('activityId', '=', id)
    .where('position', '>=', offset)
    .orderBy('position')
    .limit(limit)
    .execute()
  const changes = rows.map(toRecordChange)
  await nameReferences(db, changes)
  return changes
}

type Link = Pick<ActivityRow, 'id' | 'undoneBy' | 'leftover' | 'isUndoable'>

/** The rows, with the undo of each, the redo of that undo, and so on. */
async function withUndos(db: Db, rows: Link[]): Promise<Map<string | null, Link>> {
  const links = new Map<string | null, Link>()
  for (let round = rows; round.length > 0;) {
    for (const row of round) links.set(row.id, row)
    const values = round.flatMap(({ undoneBy }) => (undoneBy && !links.has(undoneBy) ? undoneBy : []))
    round = await readSet(db, 'activities', ['id', 'undoneBy', 'leftover', 'isUndoable'], {
      key: 'id',
      values,
    })
  }
  return links
}

function standingOf(row: Link, links: Map<string | null, Link>) {
  let [last, isUndone] = [row, false]
  for (let next = links.get(row.undoneBy); next; next = links.get(next.undoneBy)) {
    last = next
    isUndone = !isUndone
  }
  return { isUndone, isPartial: last.leftover !== null, reverseWith: last.isUndoable ? last.id : null }
}

/** Each activity comes with its first changes, or with those to one record. `changeCount` counts them all. */
export async function toActivities(db: Db, rows: ActivityRow[], recordId?: string): Promise<Activity[]> {
  if (rows.length === 0) return []
  const changes = await db
    .selectFrom('activityChanges')
    .selectAll()
    .where(
      'activityId',
      'in',
      rows.map((row) => row.id),
    )
    .where((row) => (recordId ? row('recordId', '=', recordId) : row('position', '<', changesShown)))
    .execute()
  const changesOf = groupBy(
    changes.sort((a, b) => a.position - b.position),
    (row) => row.activityId,
  )
  const links = await withUndos(db, rows)
  const activities = rows.map((row) => ({
    id: row.id,
    action: row.action,
    subject: row.subject ?? row.action,
    entity: row.entity,
    actor: row.actorId ? { id: row.actorId, name: row.actorName ?? '' } : null,
    note: row.note,
    batch: row.batch,
    canUndo: row.isUndoable === 1 && row.undoneBy === null,
    undoneBy: row.undoneBy,
    ...standingOf(row, links),
    createdAt: row.createdAt,
    changeCount: row.changeCount,
    changes: (changesOf.get(row.id) ?? []).map(toRecordChange),
  }))
  await nameReferences(
    db,
    activities.flatMap((activity) => activity.changes),
  )
  return activities
}
