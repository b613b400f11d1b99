import { type Selectable, sql } from 'kysely'
import { limits } from '@shared/limits'
import { can } from '@shared/roles'
import type { ProductPlan } from '../catalog/bulk/ahead'
import { type ProductRevision, storeProducts } from '../catalog/product-kind'
import { checkProducts } from '../catalog/product-rules'
import { planReverts } from '../catalog/product-undo'
import { withSavepoint } from '../platform/database/savepoint'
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
      activityId: id,
      position: row.position,
      entity: row.entity,
      recordId: row.recordId,
      label: row.label,
      kind: row.kind,
      before: JSON.parse(row.before) as Recorded['before'],
      after: JSON.parse(row.after) as Recorded['after'],
      isFinal: row.isFinal === 1,
    }))
}

/** Undoes what it can of one activity, notes the rows that are left for later, and says why they are. */
async function undoOne(change: Change, activity: ActivityRow, held: Set<string>): Promise<RecordConflict[]> {
  if (!activity.isUndoable) {
    throw new Refusal('cannot-undo', `A change of the kind ${activity.action} cannot be undone`)
  }
  const rows = await standingRows(change.tx, activity)
  const obstacles = await revertRows(
    change,
    rows.filter(({ recordId }) => !held.has(recordId)),
  )
  const waiting = rows.filter(({ recordId }) => held.has(recordId))

  // The categories and brands that an import made stay for as long as products are filed under them.
  const isImport = subjectOf(activity) === 'product.import'
  const conflicts = [...obstacles.values()].flat().filter(({ code }) => !(isImport && code === 'in-use'))
  const isOver = waiting.length === 0 && conflicts.every(({ code }) => code === 'cannot-undo')
  const left = [...obstacles.keys(), ...waiting]
    .filter(({ isFinal }) => !isFinal)
    .map(({ position }) => position)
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

async function undoEach(
  change: Change,
  activities: ActivityRow[],
  held = new Set<string>(),
): Promise<RecordConflict[]> {
  const found: RecordConflict[][] = []
  for (const activity of activities) found.push(await undoOne(change, activity, held))
  // An order that is final is so in each of its rows, and is named once.
  return [...new Map(found.flat().map((one) => [one.id + (one.code ?? one.field), one])).values()]
}

/** A product in conflict stays whole: it does not lose an import's pictures while it keeps the rest of the import. */
async function undoAround(change: Change, activities: ActivityRow[]): Promise<RecordConflict[]> {
  const halfUndone = new Error('A product was undone in part')
  let conflicts: RecordConflict[] = []
  let held = new Set<string>()
  try {
    await withSavepoint(change.tx, async () => {
      conflicts = await undoEach(change, activities)
      held = new Set(conflicts.filter(({ entity }) => entity === 'product').map(({ id }) => id))
      if (change.entries.some(({ recordId }) => held.has(recordId))) throw halfUndone
    })
  } catch (error) {
    if (error !== halfUndone) throw error
    change.entries = []
    await undoEach(change, activities, held)
  }
  return conflicts
}

function refuseOver(conflicts: RecordConflict[], { entries }: Change): Conflicts {
  const blocked = new Set(conflicts.map(({ id }) => id))
  const rest = new Set(entries.map(({ recordId }) => recordId).filter((id) => !blocked.has(id)))
  return new Conflicts(
    `Nothing was undone: ${conflicts[0]?.reason ?? 'it has been changed again since'}`,
    conflicts.slice(0, limits.conflictsNamed),
    { blocked: blocked.size, rest: rest.size },
  )
}

const findActivity = (db: Db, id: string): Promise<ActivityRow | undefined> =>
  db.selectFrom('activities').selectAll().where('id', '=', id).executeTakeFirst()

/** Works out the undo of a change to products alone, if nothing stands in its way. */
export async function planUndo(db: Db, id: string): Promise<ProductPlan | undefined> {
  const named = await findActivity(db, id)
  if (!named?.isUndoable || named.undoneBy || named.leftover) return undefined
  return planReverts(db, await standingRows(db, named))
}

/** Gives false, having written nothing, if the old values break a rule by now. */
async function undoAsPlanned(change: Change, id: string, revisions: ProductRevision[]): Promise<boolean> {
  if ((await checkProducts(change, revisions)).length > 0) return false
  await storeProducts(change, revisions)
  await change.tx
    .updateTable('activities')
    .set({ undoneBy: change.activityId })
    .where('id', '=', id)
    .execute()
  return true
}

/**
 * Undoes an activity as a new activity, whose own undo is a redo.
 * With `skipConflicts`, the rows in conflict stay as they are, and can be undone later.
 */
export async function undoActivity(
  change: Change,
  id: string,
  skipConflicts: boolean,
  planned?: ProductRevision[],
): Promise<void> {
  const { tx, actor } = change
  const named = await findActivity(tx, id)
  if (!named) throw notFound('activity', id)
  if (actor && named.actorId !== actor.id && !can(actor.role, 'seeAllActivity')) {
    throw forbidden('You can undo only your own changes')
  }
  if (named.undoneBy) throw new Refusal('cannot-undo', 'This change has already been undone')

  const activities = await withItsBatch(tx, named)
  const first = activities.at(-1) ?? named
  change.action = named.action === 'undo' ? 'redo' : 'undo'
  change.undoes = { id, subject: subjectOf(first) }

  if (planned && activities.length === 1 && (await undoAsPlanned(change, id, planned))) return

  const conflicts = await (skipConflicts ? undoAround : undoEach)(change, activities)
  const hasChanged = change.entries.length > 0
  if (conflicts.length > 0 && !(skipConflicts && hasChanged)) throw refuseOver(conflicts, change)
  if (!hasChanged) throw new Refusal('cannot-undo', 'Nothing is left to undo')
}
