/** What the desk, the warehouse and the accountant have done with the demo's orders. */
import { sql } from 'kysely'
import { paidFor } from '@shared/vat'
import type { Change } from '../activity/change'
import { createRecord } from '../activity/records'
import { invoiceOrder } from '../invoices/issue'
import { insertSet } from '../platform/database/sets'
import type { Db } from '../platform/database/tables'
import { returnKind } from '../returns/return-kind'
import type { DemoOrder } from './orders'
import { madeAt } from './timeline'

/** Invoices go one by one through the real rules, so a large demo has only its latest. */
const invoicedMax = 150

export async function storeWholeReturns(tx: Db, orders: DemoOrder[]): Promise<void> {
  const returns = orders
    .filter(({ status }) => status === 'returned')
    .map((order) => ({ order, made: madeAt(new Date(order.updatedAt)) }))
  const rows = returns.map(
    ({ order, made }) =>
      ({ ...made, isDeleted: 0, orderId: order.id, isByStep: 1, refundCentimes: 0 }) as const,
  )
  const lines = returns.flatMap(({ order, made }) =>
    order.lines.map(({ id, productId, quantity }) => ({
      returnId: made.id,
      lineId: id,
      productId,
      restocked: quantity,
      writtenOff: 0,
    })),
  )
  await insertSet(tx, 'returns', rows)
  await insertSet(tx, 'returnLines', lines)
}

/** One article of a paid order comes back and is refunded, which also issues a credit note. */
async function returnOneArticle(change: Change, invoiced: DemoOrder[]): Promise<void> {
  const order = invoiced.findLast(({ paidAt, lines }) => paidAt && lines.length > 1)
  const line = order?.lines[0]
  if (!order || !line) return
  await createRecord(change, returnKind, {
    orderId: order.id,
    number: order.number,
    isByStep: false,
    lines: [{ lineId: line.id, restocked: 1, writtenOff: 0 }],
    refundCentimes: paidFor(order, new Map([[line.id, 1]]), new Map()),
    note: 'Ordered by mistake',
  })
}

/** The oldest of the new orders have been rung in vain, and are due again. */
async function storeUnansweredCalls({ tx, now }: Change): Promise<void> {
  const waiting = await tx
    .selectFrom('orders')
    .select('seq')
    .where('status', '=', 'new')
    .orderBy('seq')
    .limit(4)
    .execute()
  const calls = waiting.map(
    ({ seq }, index) => ({ orderSeq: seq, attempts: 1 + (index % 2), callAt: now, isPromised: 0 }) as const,
  )
  await insertSet(tx, 'calls', calls)
}

async function blacklistWorstRefuser(tx: Db): Promise<void> {
  const worst = tx
    .selectFrom('customers')
    .select('seq')
    .where('refusals', '>', 1)
    .orderBy(sql`refusals - deliveries`, 'desc')
    .limit(1)
  await tx
    .updateTable('customers')
    .set({ blacklistReason: 'Refuses parcels at the door' })
    .where('seq', 'in', worst)
    .execute()
}

/** `orders` are the latest. */
export async function addDeskWork(change: Change, orders: DemoOrder[]): Promise<void> {
  // These are the demo's past, and stay out of the activity that fills it.
  const at = (now: string): Change => ({ ...change, now, entries: [] })
  const delivered = orders.filter(({ status }) => status === 'delivered').slice(-invoicedMax)
  delivered.sort((a, b) => a.updatedAt.localeCompare(b.updatedAt))
  for (const { id, updatedAt } of delivered) await invoiceOrder(at(updatedAt), id)
  await returnOneArticle(at(change.now), delivered)
  await storeUnansweredCalls(change)
  await blacklistWorstRefuser(change.tx)
}
