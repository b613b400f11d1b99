import { newId } from '@shared/ids'
import type { Entity, RecordChange, User } from '@shared/models'
import { checkStanding } from '../accounts/standing'
import { insertRow, nextNumber } from '../platform/database/rows'
import { insertSet } from '../platform/database/sets'
import { type Db, flag } from '../platform/database/tables'

export interface Entry {
  entity: Entity
  recordId: string
  label: string
  kind: RecordChange['kind']
  before: object
  after: object
  isUndoable: boolean
}

export interface Intent {
  /** Noun then verb: `product.update`. */
  action: string
  /** Null for the command line, which may do anything. */
  actor: User | null
  /** The session that asks for it, unless it goes on after its request has been answered. */
  sessionId?: string
  note?: string
  batch?: string
}

/** One write in progress: its transaction, who makes it, and what it has changed so far. */
export interface Change extends Intent {
  tx: Db
  activityId: string
  now: string
  entries: Entry[]
  /** For an undo or a redo: the activity that it takes back, and the action with which it all began. */
  undoes?: { id: string; subject: string }
}

export interface Changed<Result> {
  result: Result
  /** Absent when the work changed no record that has a history. */
  activityId?: string
  isUndoable?: boolean
}

/** One order whose step is final leaves the others undoable. Any other final entry makes its whole activity so. */
function finalRecords(entries: Entry[]): Set<string> {
  const final = entries.filter((entry) => !entry.isUndoable)
  const isContained = final.every((entry) => entry.entity === 'order')
  return new Set((isContained ? final : entries).map((entry) => entry.recordId))
}

/** Runs `work` in the transaction, and records all its entries as one activity. */
export async function runChange<Result>(
  tx: Db,
  intent: Intent,
  work: (change: Change) => Promise<Result>,
): Promise<Changed<Result>> {
  await checkStanding(tx, intent)
  const change: Change = { ...intent, tx, activityId: newId(), now: new Date().toISOString(), entries: [] }
  const result = await work(change)
  const { activityId, entries } = change
  const [first] = entries
  if (!first) return { result }
  const final = finalRecords(entries)
  const isUndoable = entries.some((entry) => entry.kind !== 'event' && !final.has(entry.recordId))

  await insertRow(tx, 'activities', {
    seq: await nextNumber(tx, 'activity'),
    id: activityId,
    createdAt: change.now,
    action: change.action,
    undoes: change.undoes?.id,
    subject: change.undoes?.subject,
    entity: first.entity,
    actorId: intent.actor?.id,
    actorName: intent.actor?.name,
    note: intent.note,
    batch: intent.batch,
    isUndoable: flag(isUndoable),
    changeCount: entries.length,
  })
  const rows = entries.map(({ entity, recordId, label, kind, before, after }, position) => ({
    activityId,
    position,
    entity,
    recordId,
    label,
    kind,
    before: JSON.stringify(before),
    after: JSON.stringify(after),
    isFinal: flag(final.has(recordId)),
  }))
  await insertSet(tx, 'activityChanges', rows)
  return { result, activityId, isUndoable }
}
