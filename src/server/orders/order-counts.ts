/** How many orders each tab of the list holds. */
import { sql } from 'kysely'
import { type OrderCounts, type OrderStatus, orderStatuses } from '@shared/order-status'
import { sumOf } from '@shared/vat'
import { countRows } from '../platform/database/paging'
import { allOf, type Condition } from '../platform/database/search'
import type { Db } from '../platform/database/tables'
import { type Query, readConditions, readTalliedConditions } from '../platform/lists/query'
import { isAwaitingCard, orderList } from './order-queries'

interface StatusCount {
  status: OrderStatus
  count: number
}

const readTallies = (db: Db, where: Condition[]): Promise<StatusCount[]> =>
  db
    .selectFrom('orderTallies')
    .select(['status', db.fn.sum<number>('count').as('count')])
    .where(allOf(where))
    .groupBy('status')
    .execute()

const undelivered = orderStatuses.filter((status) => status !== 'delivered')

/** Most orders have been delivered, so those are not gone through: they are the rest. */
async function countByStatus(db: Db, where: Condition[]): Promise<StatusCount[]> {
  const others = await db
    .selectFrom('orders')
    .select(['status', db.fn.countAll<number>().as('count')])
    .where(allOf([sql`status in (${sql.join(undelivered)})`, ...where]))
    .groupBy('status')
    .execute()
  const rest = (await countRows(db, 'orders', where)) - sumOf(others, ({ count }) => count)
  // An order may have left the list between the two counts.
  return [...others, { status: 'delivered', count: Math.max(0, rest) }]
}

/** An order that waits for its card is counted among all of them, and not as new. */
export async function countOrders(db: Db, query: Query): Promise<OrderCounts> {
  const where = await readConditions(db, orderList, query)
  const tallied = readTalliedConditions(orderList, query)

  const counts = Object.fromEntries(['all', ...orderStatuses].map((name) => [name, 0])) as OrderCounts
  for (const { status, count } of await (tallied ? readTallies(db, tallied) : countByStatus(db, where))) {
    counts[status] = count
    counts.all += count
  }
  // A card order may have come in since the others were counted.
  counts.new = Math.max(0, counts.new - (await countRows(db, 'orders', [isAwaitingCard, ...where])))
  return counts
}
