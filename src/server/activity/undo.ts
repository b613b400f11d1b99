import { type Selectable, sql } from 'kysely'
import { limits } from '@shared/limits'
import { can } from '@shared/roles'
import { readSet } from '../platform/database/sets'
import type { Db, Tables } from '../platform/database/tables'
import { Conflicts, forbidden, notFound, type RecordConflict, Refusal } from '../platform/refusal'
import type { Change } from './change'
import type { Recorded } from './reversal'
import { revertRows } from './revert'

type ActivityRow = Selectable<Tables['activities']>

const subjectOf = ({ subject, action }: ActivityRow): string => subject ?? action

/** A batch is undone as one, and so are the parts of an undo that was finished later. Newest first. */
async function withItsBatch(db: Db, named: ActivityRow): Promise<ActivityRow[]> {
  const link = named.undoes ? 'undoes' : 'batch'
  if (!named[link]) return [named]
  const linked = await db
    .selectFrom('activities')
    .selectAll()
    .where(link, '=', named[link])
    .where('undoneBy', 'is', null)
    .orderBy('seq', 'desc')
    .execute()
  return linked.filter(({ actorId }) => actorId === named.actorId)
}

/** The rows that have not been taken back yet, last first. */
async function standingRows(db: Db, { id, leftover, changeCount }: ActivityRow): Promise<Recorded[]> {
  const columns = ['position', 'entity', 'recordId', 'label', 'kind', 'before', 'after', 'isFinal'] as const
  const rows = await readSet(db, 'activityChanges', columns, {
    key: 'position',
    values: leftover ? (JSON.parse(leftover) as number[]) : [...Array(changeCount).keys()],
    where: sql`"activityId" = ${id}`,
  })
  return rows
    .filter(({ kind }) => kind !== 'event')
    .sort((a, b) => b.position - a.position)
    .map((row) => ({
      ...row,
      activityId: id,
      before: JSON.parse(row.before) as Recorded['before'],
      after: JSON.parse(row.after) as Recorded['after'],
      isFinal: row.isFinal === 1,
    }))
}

/** Undoes what it can of one activity, notes the rows that are left for later, and says why they are. */
async function undoOne(change: Change, activity: ActivityRow): Promise<RecordConflict[]> {
  if (!activity.isUndoable) {
    throw new Refusal('cannot-undo', `A change of the kind ${activity.action} cannot be undone`)
  }
  const rows = await standingRows(change.tx, activity)
  const obstacles = await revertRows(change, rows)

  // The categories and brands that an import made stay for as long as products are filed under them.
  const isImport = subjectOf(activity) === 'product.import'
  const conflicts = [...obstacles.values()].flat().filter(({ code }) => !(isImport && code === 'in-use'))
  const isOver = conflicts.every(({ code }) => code === 'cannot-undo')
  const left = [...obstacles.keys()].filter(({ isFinal }) => !isFinal).map(({ position }) => position)
  await change.tx
    .updateTable('activities')
    .set({
      undoneBy: isOver ? change.activityId : null,
      leftover: isOver || (!activity.leftover && left.length === rows.length) ? null : JSON.stringify(left),
    })
    .where('id', '=', activity.id)
    .execute()
  return conflicts
}

function refuseOver(conflicts: RecordConflict[], { entries }: Change): Conflicts {
  const blocked = new Set(conflicts.map(({ id }) => id))
  const rest = new Set(entries.map(({ recordId }) => recordId))
  return new Conflicts(
    `Nothing was undone: ${conflicts[0]?.reason ?? 'it has been changed again since'}`,
    conflicts.slice(0, limits.conflictsNamed),
    { blocked: blocked.size, rest: rest.size },
  )
}

/**
 * Undoes an activity as a new activity, whose own undo is a redo.
 * With `skipConflicts`, the rows in conflict stay as they are, and can be undone later.
 */
export async function undoActivity(change: Change, id: string, skipConflicts: boolean): Promise<void> {
  const { tx, actor } = change
  const named = await tx.selectFrom('activities').selectAll().where('id', '=', id).executeTakeFirst()
  if (!named) throw notFound('activity', id)
  if (actor && named.actorId !== actor.id && !can(actor.role, 'seeAllActivity')) {
    throw forbidden('You can undo only your own changes')
  }
  if (named.undoneBy) throw new Refusal('cannot-undo', 'This change has already been undone')

  const activities = await withItsBatch(tx, named)
  const first = activities.at(-1) ?? named
  change.action = named.action === 'undo' ? 'redo' : 'undo'
  change.undoes = { id, subject: subjectOf(first) }

  const found: RecordConflict[][] = []
  for (const activity of activities) found.push(await undoOne(change, activity))
  // An order that is final is so in each of its rows, and is named once.
  const conflicts = [...new Map(found.flat().map((one) => [one.id + (one.code ?? one.field), one])).values()]
  const hasChanged = change.entries.length > 0
  if (conflicts.length > 0 && !(skipConflicts && hasChanged)) throw refuseOver(conflicts, change)
  if (!hasChanged) throw new Refusal('cannot-undo', 'Nothing is left to undo')
}
