import type { Recorded } from '../activity/reversal'
import type { Db } from '../platform/database/tables'
import { Refusal } from '../platform/refusal'

/** An order can come back to a status, as a refused parcel that is shipped again does. Its earlier step there stays. */
export async function checkIsLastStep(db: Db, { activityId, recordId, label }: Recorded): Promise<void> {
  const later = await db
    .selectFrom('activityChanges')
    .innerJoin('activities', 'activities.id', 'activityId')
    .select(['position', 'after', 'leftover'])
    .where('recordId', '=', recordId)
    .where('kind', '=', 'update')
    .where('seq', '>', db.selectFrom('activities').select('seq').where('id', '=', activityId))
    .where('action', '!=', 'undo')
    .where('undoneBy', 'is', null)
    .execute()
  const hasMovedOn = later.some(({ position, after, leftover }) => {
    const stands = leftover === null || (JSON.parse(leftover) as number[]).includes(position)
    return stands && 'status' in (JSON.parse(after) as object)
  })
  if (hasMovedOn) throw new Refusal('impossible-step', `Order ${label} has taken other steps since`)
}
