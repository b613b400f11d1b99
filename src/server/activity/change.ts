import { newId } from '@shared/ids'
import type { Entity, RecordChange, User } from '@shared/models'
import { insertMany, nextNumber } from '../platform/database/rows'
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
  note?: string
  batch?: string
}

/** One write in progress: its transaction, who makes it, and what it has changed so far. */
export interface Change extends Intent {
  tx: Db
  activityId: string
  now: string
  entries: Entry[]
}

export interface Changed<Result> {
  result: Result
  /** Absent when the work changed no record that has a history. */
  activityId?: string
}

/** Runs `work` in the transaction, and records all its entries as one activity. */
export async function runChange<Result>(
  tx: Db,
  intent: Intent,
  work: (change: Change) => Promise<Result>,
): Promise<Changed<Result>> {
  const change: Change = { ...intent, tx, activityId: newId(), now: new Date().toISOString(), entries: [] }
  const result = await work(change)
  const { activityId, entries } = change
  const [first] = entries
  if (!first) return { result }

  await tx
    .insertInto('activities')
    .values({
      seq: await nextNumber(tx, 'activity'),
      id: activityId,
      createdAt: change.now,
      action: intent.action,
      entity: first.entity,
      actorId: intent.actor?.id,
      actorName: intent.actor?.name,
      note: intent.note,
      batch: intent.batch,
      isUndoable: flag(entries.every((entry) => entry.isUndoable)),
      changeCount: entries.length,
    })
    .execute()
  const rows = entries.map(({ entity, recordId, label, kind, before, after }, position) => ({
    activityId,
    position,
    entity,
    recordId,
    label,
    kind,
    before: JSON.stringify(before),
    after: JSON.stringify(after),
  }))
  await insertMany(tx, 'activityChanges', rows)
  return { result, activityId }
}
