/** An order as history sees it. Steps, edits and their undoing all end in `save`, so whatever follows an order does so there. */
import { isDeepStrictEqual } from 'node:util'
import type { StockReason } from '@shared/models'
import { isEditable } from '@shared/order-status'
import type { Change } from '../activity/change'
import type { RecordKind } from '../activity/records'
import { countUse } from '../coupons/redemption'
import { followOrder } from '../couriers/follow-order'
import { settlePapers } from '../invoices/settle'
import { insertSet } from '../platform/database/sets'
import { Refusal } from '../platform/refusal'
import { followStepWithReturns } from '../returns/follow-step'
import { moveStock } from '../stock/movements'
import { impossibleStep } from './impossible-step'
import { keysOf, orderLineRows, type OrderRow, type SoldLine, toLine } from './order-rows'

const progressColumns = [
  'status',
  'paidAt',
  'confirmedAt',
  'shippedAt',
  'deliveredAt',
  'reason',
  'reasonNote',
  'parcelId',
] as const

/** With the lines, what can be changed until the order ships. */
const contentColumns = [
  'customerName',
  'language',
  'addressDetails',
  'addressPhone',
  'city',
  'postalCode',
  'subtotalCentimes',
  'discountCentimes',
  'deliveryCentimes',
  'totalCentimes',
] as const

const columns = ['number', ...progressColumns, ...contentColumns] as const

export type OrderState = Pick<OrderRow, (typeof columns)[number]> & { lines: SoldLine[] }

type Goods = Pick<SoldLine, 'productId' | 'color' | 'quantity'>

/** Whether a parcel of the one would do for the other. Prices are not in the box. */
export function holdSameGoods(some: Goods[], others: Goods[]): boolean {
  const goodsOf = (lines: Goods[]) =>
    lines.map(({ productId, color, quantity }) => `${productId} ${color} ${quantity}`).toSorted()
  return isDeepStrictEqual(goodsOf(some), goodsOf(others))
}

function checkEdit(before: OrderState, after: OrderState): void {
  const { number } = before
  const wouldStayPacked =
    before.status === 'packed' && after.status === 'packed' && !holdSameGoods(before.lines, after.lines)
  if (!isEditable(before.status) || wouldStayPacked) throw impossibleStep(before, 'changed')
  if (after.paidAt && after.totalCentimes !== before.totalCentimes) {
    throw new Refusal('already-paid', `Order #${number} is paid, so its total cannot change`, { number })
  }
}

/** Each product's stock moves once, by the difference between what the order held and what it holds. */
async function moveDifference(
  change: Change,
  orderId: string,
  held: SoldLine[],
  holds: SoldLine[],
  reason: StockReason,
): Promise<void> {
  const deltas = new Map<string, number>()
  for (const { productId, quantity } of held) deltas.set(productId, (deltas.get(productId) ?? 0) + quantity)
  for (const { productId, quantity } of holds) deltas.set(productId, (deltas.get(productId) ?? 0) - quantity)
  for (const [productId, delta] of deltas) {
    if (delta !== 0) await moveStock(change, { productId, delta, reason, orderId })
  }
}

async function saveContents(
  change: Change,
  row: OrderRow,
  before: OrderState,
  { lines }: OrderState,
): Promise<void> {
  const { tx } = change
  const { id } = row
  // Without an account, the customer's only number is the address's.
  const customerPhone = row.customerEmail ? row.customerPhone : row.addressPhone
  await tx
    .updateTable('orders')
    .set({ customerPhone, ...keysOf({ ...row, customerPhone }) })
    .where('id', '=', id)
    .execute()
  if (isDeepStrictEqual(before.lines, lines)) return
  await tx.deleteFrom('orderLines').where('orderId', '=', id).execute()
  await insertSet(tx, 'orderLines', orderLineRows({ id, lines }))
  await moveDifference(change, id, before.lines, lines, 'order')
}

async function followStatus(
  change: Change,
  { id, couponId }: OrderRow,
  before: OrderState,
  { status, lines }: OrderState,
): Promise<void> {
  await followStepWithReturns(change, { id, number: before.number }, before.status, status)
  if (status === 'cancelled') await moveDifference(change, id, lines, [], status)
  if (before.status === 'cancelled') await moveDifference(change, id, [], lines, 'order')
  if (couponId && status === 'cancelled') await countUse(change.tx, couponId, -1)
  if (couponId && before.status === 'cancelled') await countUse(change.tx, couponId, 1)
}

export const orderKind: RecordKind<OrderState> = {
  entity: 'order',
  noun: 'order',
  label: (order) => `#${order.number}`,

  async load(db, id) {
    const row = await db.selectFrom('orders').select(columns).where('id', '=', id).executeTakeFirst()
    if (!row) return undefined
    const lines = await db
      .selectFrom('orderLines')
      .selectAll()
      .where('orderId', '=', id)
      .orderBy('position')
      .execute()
    return { ...row, lines: lines.map(toLine), isDeleted: false }
  },

  async save(change, { id, before, after }) {
    if (!before) throw new Error('An order is placed, not created as a record')
    const isEdit =
      contentColumns.some((column) => before[column] !== after[column]) ||
      !isDeepStrictEqual(before.lines, after.lines)
    if (isEdit) checkEdit(before, after)

    // Writing only what differs spares the indexes of the rest.
    const changed = columns.filter((column) => before[column] !== after[column])
    const row = await change.tx
      .updateTable('orders')
      .set({ ...Object.fromEntries(changed.map((column) => [column, after[column]])), updatedAt: change.now })
      .where('id', '=', id)
      .returningAll()
      .executeTakeFirstOrThrow()
    if (isEdit) await saveContents(change, row, before, after)
    await followOrder(change, id, before, after)
    if (before.status !== after.status) await followStatus(change, row, before, after)
    await settlePapers(change, id)
  },
}
