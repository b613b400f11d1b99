import type { Activity, Order } from '@shared/models'
import type { Change } from '../activity/change'
import { toActivities } from '../activity/history'
import type { Db } from '../platform/database/tables'

/**
 * Puts an event on an order's timeline: `calls.noAnswer`, with the facts that its wording needs.
 * An undo leaves it standing, and is not hindered by it.
 */
export function recordEvent(
  change: Change,
  { id, number }: Pick<Order, 'id' | 'number'>,
  event: `${string}.${string}`,
  facts: Record<string, string | number | boolean | null> = {},
): void {
  change.entries.push({
    entity: 'order',
    recordId: id,
    label: `#${number}`,
    kind: 'event',
    before: {},
    after: { event, ...facts },
    isUndoable: true,
  })
}

/** All that has happened to an order, whoever did it, newest first. */
export async function readTimeline(db: Db, orderId: string): Promise<Activity[]> {
  const rows = await db
    .selectFrom('activities')
    .selectAll()
    .where('id', 'in', db.selectFrom('activityChanges').select('activityId').where('recordId', '=', orderId))
    .orderBy('seq', 'desc')
    .execute()
  return toActivities(db, rows, orderId)
}
