import type { Order } from '@shared/models'
import type { Change } from '../activity/change'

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
