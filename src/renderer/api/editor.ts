import type { WireBulkAnswer } from '@shared/contract/common'
import { fieldsToWire } from '@shared/contract/field-names'
import type { Entity } from '@shared/models'
import type { Host } from '@renderer/host/host'
import { call, pathOf } from './client'
import type { ListQuery, Selection } from './list-query'
import { writeSelection } from './wire'

/** `activityId` is what undo takes; it is absent when nothing changed. */
export interface Saved {
  activityId?: string
  /** A product's pictures, where the server has renamed them. */
  pictures?: string[]
}

export interface RowOutcome {
  id: string
  label: string
  outcome: 'done' | 'unchanged' | 'failed'
  error?: Error
}

export interface SavedRows extends Saved {
  changed: number
  /** Present where the change went row by row, and so may have partly failed. */
  rows?: RowOutcome[]
}

interface Place {
  entity: Entity
  path: string
}

export async function actOnSelection(
  host: Host,
  { entity, path }: Place,
  selection: Selection,
  action: object,
): Promise<SavedRows> {
  const json = { selection: writeSelection(entity, selection), ...action }
  const { body, activityId } = await call<WireBulkAnswer>(host, entity, {
    method: 'POST',
    path: `${path}/selection`,
    json,
  })
  return { changed: body.data.changed, activityId }
}

/** Sends only the fields that differ from `seen`, so that a colleague's change to the others stands. */
export async function putChanges<Fields extends object>(
  host: Host,
  entity: Entity,
  path: string,
  fields: Partial<Fields>,
  seen: Partial<Fields>,
): Promise<Saved> {
  const names = Object.keys(fields) as (keyof Fields)[]
  const changed = names.filter((name) => JSON.stringify(fields[name]) !== JSON.stringify(seen[name]))
  const pick = (values: Partial<Fields>) =>
    fieldsToWire(entity, Object.fromEntries(changed.map((name) => [name, values[name]])))
  const { activityId } = await call(host, entity, {
    method: 'PUT',
    path,
    json: { ...pick(fields), was: pick(seen) },
  })
  return { activityId }
}

export interface RowChange {
  id: string
  set: object
  /** The values that the person saw in those fields. */
  seen: object
}

/** Edits many records of one kind, all or none, as one activity. */
export async function editMany(host: Host, { entity, path }: Place, rows: RowChange[]): Promise<SavedRows> {
  const changes = rows.map(({ id, set, seen }) => ({
    id,
    set: fieldsToWire(entity, set),
    was: fieldsToWire(entity, seen),
  }))
  const request = { method: 'POST', path: `${path}/bulk`, json: { changes } } as const
  const { body, activityId } = await call<WireBulkAnswer>(host, entity, request)
  return { changed: body.data.changed, activityId }
}

/** Create, edit and delete for one kind of record. */
export function editor<Fields extends object, Query extends ListQuery>(host: Host, place: Place) {
  const { entity, path } = place
  return {
    /** A repeat with the same key, after a double click or a lost answer, makes nothing more. */
    async create(fields: Partial<Fields>, idempotencyKey: string): Promise<Saved & { id: string }> {
      const request = { method: 'POST', path, json: fieldsToWire(entity, fields), idempotencyKey } as const
      const { body, activityId } = await call<{ data: { _id: string } }>(host, entity, request)
      return { id: body.data._id, activityId }
    },

    update: (id: string, fields: Partial<Fields>, seen: Fields): Promise<Saved> =>
      putChanges(host, entity, pathOf(path, id), fields, seen),

    async remove(id: string): Promise<Saved> {
      const { activityId } = await call(host, entity, { method: 'DELETE', path: pathOf(path, id) })
      return { activityId }
    },

    removeSelection: (selection: Selection<Query>): Promise<SavedRows> =>
      actOnSelection(host, place, selection, { action: 'delete' }),
  }
}
