/** The life of a card payment. Its order is placed first, and holds the stock while the shopper pays. */
import { isRestocked } from '@shared/order-status'
import type { CardProviderName } from '@shared/settings'
import { type Change, runChange } from '../activity/change'
import { loadLive, reviseRecord } from '../activity/records'
import { confirmByMail } from '../mail/queue'
import { orderKind } from '../orders/order-kind'
import { readOrder } from '../orders/order-queries'
import { markOrderPaid, setOrderStatus } from '../orders/steps'
import type { Db } from '../platform/database/tables'
import { Refusal } from '../platform/refusal'
import { fromNow } from '../platform/time'
import type { Services, Shop } from '../shop'
import type { Notice, Outcome } from './card-provider'
import { findPayment, findPendingPayment, type Paid, type Payment, setPaymentState } from './payment-state'
import { findProvider } from './providers'

async function giveUp(change: Change, token: string): Promise<void> {
  const payment = await findPayment(change.tx, 'token', token)
  // Cancelling ends the payment, and frees the stock and the coupon.
  if (payment?.state === 'pending') await setOrderStatus(change, payment.orderId, 'cancelled')
}

const giveUpIn = (tx: Db, token: string) =>
  runChange(tx, { action: 'order.card', actor: null }, (change) => giveUp(change, token))

const abandon = ({ database }: Shop, token: string) => database.write((tx) => giveUpIn(tx, token))

/** Gives a waiting payment up. The shopper's cart stays as it is. */
export async function abandonPayment(shop: Shop, payment: Payment): Promise<void> {
  const { activityId } = await abandon(shop, payment.token)
  if (!activityId || !payment.reference) return
  const provider = await findProvider(shop.database.read, shop.services, payment.provider)
  // If this fails and the shopper pays after all, the money is flagged as late.
  await provider?.withdraw?.(payment.reference).catch(() => {})
}

/** A shopper who goes back to their cart is not going to pay, and needs the stock that their order holds. */
export async function abandonPaymentOf(shop: Shop, shopperId: string): Promise<void> {
  const payment = await findPendingPayment(shop.database.read, shopperId)
  if (payment) await abandonPayment(shop, payment)
}

/** The same before a change to the cart, unless that change is going to be refused. */
export async function abandonPaymentBefore(
  shop: Shop,
  shopperId: string,
  changeCart: (tx: Db) => Promise<void>,
): Promise<void> {
  const payment = await findPendingPayment(shop.database.read, shopperId)
  if (!payment) return
  await shop.database.rehearse(async (tx) => {
    await giveUpIn(tx, payment.token)
    await changeCart(tx)
  })
  await abandonPayment(shop, payment)
}

/** The same before the cart is ordered anew. An order of any other cart is going to be refused. */
export async function abandonPaymentOfCart(shop: Shop, shopperId: string, cartId: string): Promise<void> {
  const payment = await findPendingPayment(shop.database.read, shopperId)
  if (payment?.cartId === cartId) await abandonPayment(shop, payment)
}

export async function abandonExpiredPayments(shop: Shop): Promise<void> {
  const expired = await shop.database.read
    .selectFrom('payments')
    .select('token')
    .where('state', '=', 'pending')
    .where('expiresAt', '<=', fromNow(0))
    .execute()
  for (const { token } of expired) await abandon(shop, token)
}

async function receive(change: Change, services: Services, payment: Payment, paid: Paid): Promise<Outcome> {
  const { tx } = change
  const order = await readOrder(tx, payment.orderId, null)
  const isRight = paid.isInDirhams && paid.amountCentimes === order.totalCentimes
  const isRepeat = payment.receivedCentimes !== null && payment.reference === paid.reference
  const isSettled = payment.state === 'paid' || payment.state === 'late'
  if (isRepeat) return isRight ? 'taken' : 'refused'
  // CMI, told so, does not collect a second payment for one order. A Stripe session cannot be paid twice.
  if (isSettled) return 'refused'

  if (!isRight) {
    await setPaymentState(change, payment, 'wrong-amount', paid)
    await setOrderStatus(change, order.id, 'cancelled')
    return 'refused'
  }
  if (isRestocked(order.status)) {
    await setPaymentState(change, payment, 'late', paid)
    return 'taken'
  }
  await setPaymentState(change, payment, 'paid', paid)
  await markOrderPaid(change, order.id)
  await tx.deleteFrom('carts').where('userId', '=', payment.shopperId).execute()
  await confirmByMail(tx, services, order)
  return 'taken'
}

/** Acts on a verified callback. Hearing the same one again changes nothing. */
export async function settle(shop: Shop, provider: CardProviderName, notice: Notice): Promise<Outcome> {
  if (notice.kind === 'other') return 'noted'
  const { result } = await shop.database.write((tx) =>
    runChange(tx, { action: 'order.card', actor: null }, async (change): Promise<Outcome> => {
      const payment = await findPayment(tx, 'token', notice.token)
      if (payment?.provider !== provider) return 'refused'
      if (notice.kind === 'paid') return receive(change, shop.services, payment, notice)
      await giveUp(change, notice.token)
      return 'noted'
    }),
  )
  return result
}

/** Staff close a flagged payment: they have sent the money back, or they take the order after all. */
export async function resolvePayment(
  change: Change,
  services: Services,
  orderId: string,
  resolution: 'accept' | 'refunded',
): Promise<void> {
  const order = await loadLive(change.tx, orderKind, orderId)
  const payment = await findPayment(change.tx, 'orderId', orderId)
  const { number, status } = order
  const isOpenTo = resolution === 'accept' ? ['late'] : ['late', 'wrong-amount']
  if (!payment || !isOpenTo.includes(payment.state)) {
    throw new Refusal('impossible-step', `Order #${number} has no payment that waits for this`, {
      number,
      status,
    })
  }
  if (resolution === 'refunded') return setPaymentState(change, payment, 'refunded')

  await setPaymentState(change, payment, 'paid')
  await reviseRecord(change, orderKind, orderId, order, {
    status: isRestocked(status) ? 'new' : status,
    paidAt: change.now,
    reason: null,
    reasonNote: null,
  })
  await confirmByMail(change.tx, services, await readOrder(change.tx, orderId, null))
}
