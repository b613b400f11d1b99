import { newId } from '@shared/ids'
import type { Named, Order } from '@shared/models'
import type { OrderStatus } from '@shared/order-status'
import { nextNumber } from '../platform/database/rows'
import { insertSet } from '../platform/database/sets'
import type { Db } from '../platform/database/tables'

/** Enough for the whole of a demo of the usual size. A large one is not slowed by a history that nobody reads. */
const ordersWithSteps = 500

export const stepsTo: Record<OrderStatus, OrderStatus[]> = {
  new: [],
  confirmed: ['confirmed'],
  packed: ['confirmed', 'packed'],
  shipped: ['confirmed', 'packed', 'shipped'],
  delivered: ['confirmed', 'packed', 'shipped', 'delivered'],
  refused: ['confirmed', 'packed', 'shipped', 'refused'],
  returned: ['confirmed', 'packed', 'shipped', 'refused', 'returned'],
  cancelled: ['cancelled'],
}

/** Evenly spread between the order's placing and its last change. */
function stepsOf(order: Order) {
  const statuses = stepsTo[order.status]
  const placed = Date.parse(order.createdAt)
  const stepMs = (Date.parse(order.updatedAt) - placed) / statuses.length
  return statuses.map((status, index) => ({
    order,
    at: new Date(placed + Math.round(stepMs * (index + 1))),
    before: JSON.stringify({ status: statuses[index - 1] ?? 'new' }),
    after: JSON.stringify({ status }),
  }))
}

/** Records how the newest orders came to their status, as the work of `actor`. None of it can be undone. */
export async function storeOrderSteps(tx: Db, orders: Order[], actor: Named): Promise<void> {
  const steps = orders.slice(-ordersWithSteps).flatMap(stepsOf)
  steps.sort((a, b) => a.at.getTime() - b.at.getTime())
  const firstSeq = await nextNumber(tx, 'activity', steps.length)
  const rows = steps.map(({ order, at, before, after }, index) => {
    const id = newId(at)
    const activity = {
      id,
      seq: firstSeq + index,
      createdAt: at.toISOString(),
      actorId: actor.id,
      actorName: actor.name,
    }
    const change = { activityId: id, recordId: order.id, label: `#${order.number}`, before, after }
    return {
      activity: { ...activity, action: 'order.status', entity: 'order', isUndoable: 0, changeCount: 1 },
      change: { ...change, position: 0, entity: 'order', kind: 'update' },
    } as const
  })
  await insertSet(
    tx,
    'activities',
    rows.map((row) => row.activity),
  )
  await insertSet(
    tx,
    'activityChanges',
    rows.map((row) => row.change),
  )
}
