import type { Order, StockReason } from '@shared/models'
import {
  isEditable,
  isRestocked,
  nextStatuses,
  type OrderReason,
  type OrderStatus,
  reasonsFor,
  takesReason,
} from '@shared/order-status'
import type { Change } from '../activity/change'
import { loadLive, type RecordKind, reviseRecord } from '../activity/records'
import { countUse } from '../coupons/redemption'
import { followOrder } from '../couriers/follow-order'
import { findPayment, setPaymentState } from '../payments/payment-state'
import { Refusal } from '../platform/refusal'
import { followStepWithReturns } from '../returns/follow-step'
import { moveStock } from '../stock/movements'

type Progress = Pick<
  Order,
  'number' | 'status' | 'paidAt' | 'confirmedAt' | 'shippedAt' | 'deliveredAt' | 'reason' | 'reasonNote'
> & { parcelId: string | null }

async function moveLines(
  change: Change,
  orderId: string,
  direction: 1 | -1,
  reason: StockReason,
): Promise<void> {
  const lines = await change.tx
    .selectFrom('orderLines')
    .select(['productId', 'quantity'])
    .where('orderId', '=', orderId)
    .execute()
  for (const { productId, quantity } of lines) {
    await moveStock(change, { productId, delta: direction * quantity, reason, orderId })
  }
}

/** Stock and coupon uses follow the status, whether it moves by a step or by an undo. */
export const orderKind: RecordKind<Progress> = {
  entity: 'order',
  noun: 'order',
  label: (order) => `#${order.number}`,

  async load(db, id) {
    const row = await db
      .selectFrom('orders')
      .select([
        'number',
        'status',
        'paidAt',
        'confirmedAt',
        'shippedAt',
        'deliveredAt',
        'reason',
        'reasonNote',
        'parcelId',
      ])
      .where('id', '=', id)
      .executeTakeFirst()
    return row && { ...row, isDeleted: false }
  },

  async save(change, { id, before, after }) {
    const { number: _number, isDeleted: _isDeleted, ...progress } = after
    const { status } = progress
    const { couponId } = await change.tx
      .updateTable('orders')
      .set({ ...progress, updatedAt: change.now })
      .where('id', '=', id)
      .returning('couponId')
      .executeTakeFirstOrThrow()
    if (before) await followOrder(change, id, before, after)
    if (!before || before.status === status) return

    await followStepWithReturns(change, { id, number: before.number }, before.status, status)
    if (status === 'cancelled') await moveLines(change, id, 1, status)
    if (before.status === 'cancelled') await moveLines(change, id, -1, 'order')
    if (couponId && status === 'cancelled') await countUse(change.tx, couponId, -1)
    if (couponId && before.status === 'cancelled') await countUse(change.tx, couponId, 1)
  },
}

function impossibleStep({ number, status }: Progress, step: string): Refusal {
  return new Refusal('impossible-step', `Order #${number} is ${status} and cannot be marked ${step}`, {
    number,
    status,
  })
}

/** While its shopper is paying by card, an order can only be cancelled, which ends the wait. */
async function endPendingCard(
  change: Change,
  id: string,
  { number }: Progress,
  step: OrderStatus | 'paid',
): Promise<void> {
  const payment = await findPayment(change.tx, 'orderId', id)
  if (payment?.state !== 'pending') return
  if (step !== 'cancelled')
    throw new Refusal('payment-pending', `Order #${number} is waiting for its card payment`, { number })
  await setPaymentState(change, payment, 'abandoned')
}

/** The reason of a cancellation or a refusal, or the parcel of a hand-over. */
export interface Why {
  reason?: OrderReason
  note?: string
  parcelId?: string
}

function checkReason(status: OrderStatus, reason: OrderReason): void {
  const allowed: readonly OrderReason[] = takesReason(status) ? reasonsFor[status] : []
  if (!allowed.includes(reason))
    throw new Refusal('invalid', `An order is not marked ${status} for the reason ${reason}`)
}

/** A step that skips others dates them too. */
function stampsOf(order: Progress, status: OrderStatus, now: string): Partial<Progress> {
  if (status === 'cancelled') return {}
  return {
    confirmedAt: order.confirmedAt ?? now,
    shippedAt: order.shippedAt ?? (isEditable(status) ? null : now),
    deliveredAt: status === 'delivered' ? now : order.deliveredAt,
  }
}

/** A parcel that comes back keeps the reason of its refusal; one that goes out again does not. */
function reasonAfter(status: OrderStatus, { reason, note }: Why): Partial<Progress> {
  if (takesReason(status)) return { reason: reason ?? null, reasonNote: note || null }
  return status === 'returned' ? {} : { reason: null, reasonNote: null }
}

/** The status that the order already has changes nothing. */
export async function setOrderStatus(
  change: Change,
  id: string,
  status: OrderStatus,
  why: Why = {},
): Promise<void> {
  if (why.reason) checkReason(status, why.reason)
  const order = await loadLive(change.tx, orderKind, id)
  if (order.status === status) return
  if (!nextStatuses[order.status].includes(status)) throw impossibleStep(order, status)
  await endPendingCard(change, id, order, status)
  await reviseRecord(change, orderKind, id, order, {
    status,
    ...stampsOf(order, status, change.now),
    ...reasonAfter(status, why),
    parcelId: why.parcelId ?? order.parcelId,
  })
}

/** Paying again keeps the time of the first payment. */
export async function markOrderPaid(change: Change, id: string): Promise<void> {
  const order = await loadLive(change.tx, orderKind, id)
  if (order.paidAt) return
  if (isRestocked(order.status)) throw impossibleStep(order, 'paid')
  await endPendingCard(change, id, order, 'paid')
  await reviseRecord(change, orderKind, id, order, { paidAt: change.now })
}
