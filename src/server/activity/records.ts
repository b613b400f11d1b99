/** Create, edit and delete with history. Going through here is what makes a change undoable. */
import { isDeepStrictEqual } from 'node:util'
import { newId } from '@shared/ids'
import type { Entity } from '@shared/models'
import { type Db, type Flag, flag } from '../platform/database/tables'
import { Conflicts, notFound, type RecordConflict } from '../platform/refusal'
import type { Change, Entry } from './change'

export type State<Fields> = Fields & { isDeleted: boolean }

export interface Revision<Fields> {
  id: string
  /** Absent for a new record. */
  before?: State<Fields>
  after: State<Fields>
}

export interface Revised<Fields> extends Revision<Fields> {
  /** The fields that differ: for a new record, all of them. */
  changed: string[]
}

/** How one kind of record is read and stored, one at a time. Products go set by set instead. */
export interface RecordKind<Fields extends object = object> {
  entity: Entity
  noun: string
  label(fields: Fields): string
  /** Finds deleted records too. */
  load(db: Db, id: string): Promise<State<Fields> | undefined>
  /** Checks the rules that involve other records, and stores. Edits and undo both end here. */
  save(change: Change, revision: Revision<Fields>): Promise<void>
}

const valueOf = (fields: object, field: string): unknown => (fields as Record<string, unknown>)[field]

function pick(fields: object, names: string[]): object {
  const picked: Record<string, unknown> = {}
  for (const name of names) picked[name] = valueOf(fields, name)
  return picked
}

/** Most fields are plain values, and `isDeepStrictEqual` is slow to say so. */
function differs(one: unknown, other: unknown): boolean {
  if (one === other) return false
  return typeof one !== 'object' || !isDeepStrictEqual(one, other)
}

export const changedFields = (before: object, after: object): string[] =>
  Object.keys(after).filter((field) => differs(valueOf(before, field), valueOf(after, field)))

/** Whether a live record's field needs checking: it is new or changed, or the record is coming back from deletion. */
export function needsCheck<Fields>(
  { before, after }: Revision<Fields>,
  ...fields: (keyof Fields)[]
): boolean {
  if (after.isDeleted) return false
  return !before || before.isDeleted || fields.some((field) => differs(before[field], after[field]))
}

/** The columns that every revision writes. */
export function stampOf(change: Change, { after }: Revision<object>): { isDeleted: Flag; updatedAt: string } {
  return { isDeleted: flag(after.isDeleted), updatedAt: change.now }
}

export function creationOf<Fields extends object>(id: string, fields: Fields): Revised<Fields> {
  return { id, after: { ...fields, isDeleted: false }, changed: Object.keys(fields) }
}

/** On Node 20, a second spread takes several times as long as the first. */
export const patched = <Fields extends object>(fields: Fields, patch: object): Fields =>
  Object.assign({ ...fields }, patch)

export function revisionOf<Fields extends object>(
  id: string,
  before: State<Fields>,
  patch: object,
): Revised<Fields> {
  return { id, before, after: patched(before, patch), changed: changedFields(before, patch) }
}

/** A revision as history keeps it. */
export function entryOf(change: Change, entity: Entity, label: string, revision: Revised<object>): Entry {
  const { id: recordId, before, after, changed } = revision
  // A creation that is redone is a creation again, so that its next undo heeds the edits and sales since.
  if (!before || (change.action === 'redo' && before.isDeleted && !after.isDeleted)) {
    const { isDeleted: _, ...fields } = after
    return { entity, recordId, label, kind: 'create', before: {}, after: fields, isUndoable: true }
  }
  const kind = after.isDeleted ? 'delete' : 'update'
  return {
    entity,
    recordId,
    label,
    kind,
    before: pick(before, changed),
    after: pick(after, changed),
    isUndoable: true,
  }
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
  const revision = creationOf(id, fields)
  await kind.save(change, revision)
  change.entries.push(entryOf(change, kind.entity, kind.label(fields), revision))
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
  const revision = revisionOf(id, before, patch)
  if (revision.changed.length === 0) return
  await kind.save(change, revision)
  change.entries.push(entryOf(change, kind.entity, kind.label(revision.after), revision))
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

/** The edited fields that someone else has changed since they were seen. Changes to other fields merge. */
export function contestedBy<Fields extends object>(
  entity: Entity,
  current: Fields,
  { id, set, seen = {} }: Edit<Fields>,
): RecordConflict[] {
  const contested = changedFields(current, set).filter((field) => field in seen)
  return conflictsWith(entity, id, current, pick(seen, contested))
}

export async function editRecord<Fields extends object>(
  change: Change,
  kind: RecordKind<Fields>,
  edit: Edit<Fields>,
): Promise<void> {
  const current = await loadLive(change.tx, kind, edit.id)
  const conflicts = contestedBy<Fields>(kind.entity, current, edit)
  if (conflicts.length > 0) throw new Conflicts('Someone else changed this in the meantime', conflicts)
  await reviseRecord(change, kind, edit.id, current, edit.set)
}

export async function deleteRecord<Fields extends object>(
  change: Change,
  kind: RecordKind<Fields>,
  id: string,
): Promise<void> {
  await reviseRecord(change, kind, id, await loadLive(change.tx, kind, id), { isDeleted: true })
}
