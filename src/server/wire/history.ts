/** Activities and their old and new values, as far as the viewer may see them. */
import { type Difference, differenceToWire } from '@shared/contract/field-names'
import type { WireActivity } from '@shared/contract/activity'
import type { Activity, Entity, OrderLine, RecordChange, User } from '@shared/models'
import { canFollow } from '@shared/roles'
import { isHiddenFrom, named, writeLine } from './answers'

/** History keeps an order's lines whole, costs included, so that an undo can put them back. This is all that it tells of them. */
const writePastLines = (lines: unknown): unknown =>
  lines &&
  (lines as OrderLine[]).map((line) => ({ ...writeLine(line), productId: line.productId, title: line.title }))

export function writeDifference(entity: Entity, { field, was, now }: Difference): Difference {
  const isLines = entity === 'order' && field === 'lines'
  return differenceToWire(
    entity,
    isLines ? { field, was: writePastLines(was), now: writePastLines(now) } : { field, was, now },
  )
}

export function writeRecordChange<Change extends RecordChange>(change: Change, viewer: User): Change {
  // One activity can hold several kinds of record. The row stays, so that counts and pages still hold.
  if (!canFollow(viewer.role, change.entity)) return { ...change, label: '', fields: [] }
  return {
    ...change,
    fields: change.fields
      .filter(({ field }) => !isHiddenFrom(viewer, field))
      .map((difference) => writeDifference(change.entity, difference)),
  }
}

export const writeActivity = ({ id, actor, changes, ...same }: Activity, viewer: User): WireActivity => ({
  ...same,
  _id: id,
  user: actor && named(actor),
  changes: changes.map((change) => writeRecordChange(change, viewer)),
})
