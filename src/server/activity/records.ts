/** Create, edit and delete with history. Going through here is what makes a change undoable. */
import { isDeepStrictEqual } from 'node:util'
import { newId } from '@shared/ids'
import type { Entity } from '@shared/models'
import { type Db, type Flag, flag } from '../platform/database/tables'
import { Conflicts, notFound, type RecordConflict } from '../platform/refusal'
import type { Change } from './change'

export type State<Fields> = Fields & { isDeleted: boolean }

export interface Revision<Fields> {
  id: string
  /** Absent for a new record. */
  before?: State<Fields>
  after: State<Fields>
}

/** How one kind of record is read and stored. */
export interface RecordKind<Fields extends object = object> {
  entity: Entity
  noun: string
  /** Counts that also move for other reasons. Undo takes back the difference, not the old value. */
  counts?: readonly string[]
  label(fields: Fields): string
  /** Finds deleted records too. */
  load(db: Db, id: string): Promise<State<Fields> | undefined>
  /** Checks the rules that involve other records, and stores. Edits and undo both end here. */
  save(change: Change, revision: Revision<Fields>): Promise<void>
}

const valueOf = (fields: object, field: string): unknown => (fields as Record<string, unknown>)[field]
const pick = (fields: object, names: string[]): object =>
  Object.fromEntries(names.map((name) => [name, valueOf(fields, name)]))

export const changedFields = (before: object, after: object): string[] =>
  Object.keys(after).filter((field) => !isDeepStrictEqual(valueOf(before, field), valueOf(after, field)))

/** Whether a live record's field needs checking: it is new or changed, or the record is coming back from deletion. */
export function needsCheck<Fields>(
  { before, after }: Revision<Fields>,
  ...fields: (keyof Fields)[]
): boolean {
  if (after.isDeleted) return false
  return (
    !before || before.isDeleted || fields.some((field) => !isDeepStrictEqual(before[field], after[field]))
  )
}

/** The columns that every revision writes. */
export function stampOf(change: Change, { after }: Revision<object>): { isDeleted: Flag; updatedAt: string } {
  return { isDeleted: flag(after.isDeleted), updatedAt: change.now }
}

export async function loadLive<Fields extends object>(
  db: Db,
  kind: RecordKind<Fields>,
  id: string,
): Promise<State<Fields>> {
  const state = await kind.load(db, id)
  if (!state || state.isDeleted) throw notFound(kind.noun, id)
  return state
}

export async function createRecord<Fields extends object>(
  change: Change,
  kind: RecordKind<Fields>,
  fields: Fields,
  id = newId(),
): Promise<string> {
  await kind.save(change, { id, after: { ...fields, isDeleted: false } })
  const label = kind.label(fields)
  change.entries.push({
    entity: kind.entity,
    recordId: id,
    label,
    kind: 'create',
    before: {},
    after: fields,
    isUndoable: true,
  })
  return id
}

/** Stores what differs from `before`. Changing nothing records nothing. */
export async function reviseRecord<Fields extends object>(
  change: Change,
  kind: RecordKind<Fields>,
  id: string,
  before: State<Fields>,
  patch: Partial<Fields> | { isDeleted: boolean },
): Promise<void> {
  const after = { ...before, ...patch }
  const changed = changedFields(before, after)
  if (changed.length === 0) return
  await kind.save(change, { id, before, after })
  change.entries.push({
    entity: kind.entity,
    recordId: id,
    label: kind.label(after),
    kind: after.isDeleted ? 'delete' : 'update',
    before: pick(before, changed),
    after: pick(after, changed),
    isUndoable: true,
  })
}

export function conflictsWith(
  entity: Entity,
  id: string,
  current: object,
  expected: object,
): RecordConflict[] {
  return changedFields(current, expected).map((field) => ({
    entity,
    id,
    field,
    was: valueOf(expected, field),
    now: valueOf(current, field),
  }))
}

export interface Edit<Fields> {
  id: string
  set: Partial<Fields>
  /** The values that the editor saw. */
  seen?: object
}

/** Refuses an edit of a field that someone else has changed since it was seen. Changes to other fields merge. */
export function checkSeen<Fields extends object>(
  entity: Entity,
  current: Fields,
  { id, set, seen = {} }: Edit<Fields>,
): void {
  const contested = changedFields(current, set).filter((field) => field in seen)
  const conflicts = conflictsWith(entity, id, current, pick(seen, contested))
  if (conflicts.length > 0) throw new Conflicts('Someone else changed this in the meantime', conflicts)
}

export async function editRecord<Fields extends object>(
  change: Change,
  kind: RecordKind<Fields>,
  edit: Edit<Fields>,
): Promise<void> {
  const current = await loadLive(change.tx, kind, edit.id)
  checkSeen<Fields>(kind.entity, current, edit)
  await reviseRecord(change, kind, edit.id, current, edit.set)
}

export async function deleteRecord<Fields extends object>(
  change: Change,
  kind: RecordKind<Fields>,
  id: string,
): Promise<void> {
  await reviseRecord(change, kind, id, await loadLive(change.tx, kind, id), { isDeleted: true })
}
