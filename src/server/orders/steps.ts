import {
  isEditable,
  isRestocked,
  nextStatuses,
  type OrderReason,
  type OrderStatus,
  reasonsFor,
  type StepDetails,
  takesReason,
} from '@shared/order-status'
import type { Change } from '../activity/change'
import { loadLive, reviseRecord } from '../activity/records'
import { findPayment, setPaymentState } from '../payments/payment-state'
import { Refusal } from '../platform/refusal'
import { impossibleStep } from './impossible-step'
import { orderKind, type OrderState } from './order-kind'

/** While its shopper is paying by card, an order can only be cancelled, which ends the wait. */
async function endPendingCard(
  change: Change,
  id: string,
  { number }: OrderState,
  step: OrderStatus | 'paid',
): Promise<void> {
  const payment = await findPayment(change.tx, 'orderId', id)
  if (payment?.state !== 'pending') return
  if (step !== 'cancelled')
    throw new Refusal('payment-pending', `Order #${number} is waiting for its card payment`, { number })
  await setPaymentState(change, payment, 'abandoned')
}

export interface StepOptions extends StepDetails {
  /** Of a hand-over. */
  parcelId?: string
}

function checkReason(status: OrderStatus, reason: OrderReason): void {
  const allowed: readonly OrderReason[] = takesReason(status) ? reasonsFor[status] : []
  if (!allowed.includes(reason))
    throw new Refusal('invalid', `An order is not marked ${status} for the reason ${reason}`)
}

/** A step that skips others dates them too. */
function stampsOf(order: OrderState, status: OrderStatus, now: string): Partial<OrderState> {
  if (status === 'cancelled') return {}
  return {
    confirmedAt: order.confirmedAt ?? now,
    shippedAt: order.shippedAt ?? (isEditable(status) ? null : now),
    deliveredAt: status === 'delivered' ? now : order.deliveredAt,
  }
}

/** A parcel that comes back keeps the reason of its refusal; one that goes out again does not. */
function reasonAfter(status: OrderStatus, { reason, note }: StepOptions): Partial<OrderState> {
  if (takesReason(status)) return { reason: reason ?? null, reasonNote: note || null }
  return status === 'returned' ? {} : { reason: null, reasonNote: null }
}

/** The status that the order already has changes nothing. */
export async function setOrderStatus(
  change: Change,
  id: string,
  status: OrderStatus,
  options: StepOptions = {},
): Promise<void> {
  if (options.reason) checkReason(status, options.reason)
  const order = await loadLive(change.tx, orderKind, id)
  if (order.status === status) return
  const isAsSeen = !options.from || options.from === order.status
  if (!isAsSeen || !nextStatuses[order.status].includes(status))
    throw impossibleStep(order, `marked ${status}`)
  await endPendingCard(change, id, order, status)
  await reviseRecord(change, orderKind, id, order, {
    status,
    ...stampsOf(order, status, change.now),
    ...reasonAfter(status, options),
    parcelId: options.parcelId ?? order.parcelId,
  })
}

/** Paying again keeps the time of the first payment. */
export async function markOrderPaid(change: Change, id: string): Promise<void> {
  const order = await loadLive(change.tx, orderKind, id)
  if (order.paidAt) return
  if (isRestocked(order.status)) throw impossibleStep(order, 'marked paid')
  await endPendingCard(change, id, order, 'paid')
  await reviseRecord(change, orderKind, id, order, { paidAt: change.now })
}
