import { newId } from '@shared/ids'
import type { Language } from '@shared/languages'
import { limits } from '@shared/limits'
import type { Address, Order, PaymentMethod, User } from '@shared/models'
import { formatMoney, toDirhams } from '@shared/money'
import { priceCart, type Totals } from '@shared/pricing'
import type { Change } from '../activity/change'
import { type Cart, findCart } from '../cart/cart'
import { unitsOf } from '../cart/cart-edits'
import { countUse, describeProblem } from '../coupons/redemption'
import { prepared, type Slots } from '../platform/database/prepared'
import { insertRow, nextNumber } from '../platform/database/rows'
import { insertSet } from '../platform/database/sets'
import type { Db } from '../platform/database/tables'
import { notFound, Refusal } from '../platform/refusal'
import { areLimitsOff } from '../rate-limits/allowances'
import { readSettings } from '../settings/settings'
import { moveStock, outOfStock } from '../stock/movements'
import { copyToLine, noStepsYet, orderLineRows, orderRow, type SoldOrder } from './order-rows'

export interface OrderRequest {
  cartId: string
  address: Address
  language: Language
  /** The total on the shopper's screen, delivery included. Existing clients send none. */
  expectedTotalCentimes?: number
}

export async function priceWithDelivery(db: Db, cart: Cart, city: string): Promise<Totals> {
  return priceCart(cart.lines, cart.coupon?.percent, { rates: await readSettings(db), city })
}

/** The shopper's own cart and its price, if it can be ordered just as they last saw it. */
async function cartToOrder(
  db: Db,
  shopper: User,
  request: OrderRequest,
): Promise<{ cart: Cart; totals: Totals }> {
  const cart = await findCart(db, shopper)
  if (cart?.id !== request.cartId) throw notFound('cart', request.cartId)
  if (cart.lines.length === 0) throw new Refusal('empty-cart', 'Please add products to the cart first.')
  if (cart.pendingPayment) throw new Refusal('payment-pending', 'A card payment for this cart has just begun')

  for (const { product } of cart.lines) {
    if (unitsOf(cart.lines, product) > product.quantity) throw outOfStock(product)
  }

  const totals = await priceWithDelivery(db, cart, request.address.city)
  const { expectedTotalCentimes: expected } = request
  const isAsSeen =
    expected === undefined
      ? cart.totalCentimes === cart.shownTotalCentimes
      : totals.totalCentimes === expected
  if (isAsSeen) return { cart, totals }

  const cause = cart.couponProblem
    ? describeProblem(cart.couponProblem)
    : 'A price, a product or the delivery fee has changed'
  const message = `${cause}. The total is now ${formatMoney(totals.totalCentimes, 'en')}; open the cart to accept it`
  throw new Refusal('cart-changed', message, { total: toDirhams(totals.totalCentimes) })
}

// Filtered in the count, so that the shopper's orders are walked and never all the new ones.
const countWaiting = prepared((db, { customerId }: Slots<{ customerId: string }>) =>
  db
    .selectFrom('orders')
    .select(({ fn }) =>
      fn
        .countAll<number>()
        .filterWhere('status', '=', 'new')
        .filterWhere('paymentMethod', '=', 'cash')
        .as('waiting'),
    )
    .where('customerId', '=', customerId),
)

/** A cash order costs its shopper nothing, yet takes stock and a call. */
async function checkRoomForCashOrder(db: Db, shopper: User): Promise<void> {
  if (areLimitsOff()) return
  const [counted] = await countWaiting(db, { customerId: shopper.id })
  const waiting = counted?.waiting ?? 0
  if (waiting < limits.unconfirmedOrdersMax) return
  throw new Refusal(
    'too-many-orders',
    `You have ${waiting} orders waiting to be confirmed. Order again once the shop has confirmed them`,
  )
}

/** Stores an order, and takes its stock and its coupon's use. */
export async function storeNewOrder(
  change: Change,
  order: SoldOrder,
  couponId: string | null,
): Promise<void> {
  const { tx } = change
  await insertRow(tx, 'orders', orderRow(order, couponId))
  await insertSet(tx, 'orderLines', orderLineRows(order))
  for (const { productId, quantity } of order.lines) {
    await moveStock(change, { productId, delta: -quantity, reason: 'order', orderId: order.id })
  }
  if (couponId) await countUse(tx, couponId, 1)

  change.entries.push({
    entity: 'order',
    recordId: order.id,
    label: `#${order.number}`,
    kind: 'create',
    before: {},
    after: { status: order.status, source: order.source, totalCentimes: order.totalCentimes },
    // An order that was really placed is cancelled, not erased.
    isUndoable: false,
  })
}

/** Makes the order and takes its stock. The cart is left for the caller to clear. */
export async function placeOrder(
  change: Change,
  shopper: User,
  request: OrderRequest,
  paymentMethod: PaymentMethod,
): Promise<Order> {
  const { tx, now } = change
  const { cart, totals } = await cartToOrder(tx, shopper, request)
  if (paymentMethod === 'cash') await checkRoomForCashOrder(tx, shopper)
  const { coupon } = cart
  const { vatRate } = await readSettings(tx)
  const order: SoldOrder = {
    ...totals,
    ...noStepsYet,
    id: newId(),
    number: await nextNumber(tx, 'order'),
    source: 'web',
    customer: { id: shopper.id, name: shopper.name, email: shopper.email, phone: shopper.phone },
    language: request.language,
    address: request.address,
    lines: cart.lines.map((line) => copyToLine(line.product, line.color, line.quantity, vatRate)),
    coupon: coupon ? { name: coupon.name, percent: coupon.percent } : null,
    paymentMethod,
    createdAt: now,
    updatedAt: now,
  }

  await storeNewOrder(change, order, coupon?.id ?? null)
  return order
}

const lastAddresses = prepared((db, { customerId }: Slots<{ customerId: string }>) =>
  db
    .selectFrom('orders')
    .select(['addressDetails as details', 'addressPhone as phone', 'city', 'postalCode'])
    .where('customerId', '=', customerId)
    .where('addressDetails', '!=', '')
    .orderBy('seq', 'desc')
    .limit(1),
)

export async function findLastAddress(db: Db, shopper: User): Promise<Address | undefined> {
  const [address] = await lastAddresses(db, { customerId: shopper.id })
  return address
}
