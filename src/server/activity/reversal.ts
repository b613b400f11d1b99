/** What taking back one recorded row means, given how its record stands now. */
import type { Entity, RecordChange } from '@shared/models'
import type { RecordConflict, Refusal } from '../platform/refusal'
import { conflictsWith } from './records'

type Values = Record<string, unknown>

export interface Recorded {
  activityId: string
  position: number
  entity: Entity
  recordId: string
  label: string
  kind: RecordChange['kind']
  before: Values
  after: Values
  isFinal: boolean
}

/** Why each row that could not be taken back stays. */
export type Obstacles = Map<Recorded, RecordConflict[]>

export interface Reversal {
  patch: Values
  /** The fields that have changed again since. With any, the patch must not be stored. */
  conflicts: RecordConflict[]
}

/** `unjudged` names the fields that may have moved since without standing in the way. */
export function reversalOf(
  row: Recorded,
  current: { isDeleted: boolean },
  unjudged: string[] = [],
): Reversal {
  if (row.kind === 'create' && current.isDeleted) return { patch: {}, conflicts: [] }
  const expected = { isDeleted: false, ...row.after }
  return {
    patch: row.kind === 'create' ? { isDeleted: true } : { ...row.before },
    conflicts: conflictsWith(row.entity, row.recordId, current, expected)
      .filter(({ field }) => !unjudged.includes(field))
      .map((conflict) => ({ ...conflict, label: row.label })),
  }
}

/** The old value no longer fits the shop: a SKU was reused, a category went, stock was sold. */
export function brokenRule(row: Recorded, field: string, current: object, refusal: Refusal): RecordConflict {
  return {
    entity: row.entity,
    id: row.recordId,
    label: row.label,
    field,
    was: row.after[field] ?? null,
    now: (current as Values)[field] ?? null,
    code: refusal.code,
    reason: refusal.message,
  }
}
