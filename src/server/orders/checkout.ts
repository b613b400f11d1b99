import { newId } from '@shared/ids'
import type { Address, Order, User } from '@shared/models'
import { formatMoney, toDirhams } from '@shared/money'
import type { Change } from '../activity/change'
import { type Cart, findCart } from '../cart/cart'
import { clearCart, unitsOf } from '../cart/cart-edits'
import { countUse } from '../coupons/redemption'
import { insertMany, nextNumber } from '../platform/database/rows'
import type { Db } from '../platform/database/tables'
import { notFound, Refusal } from '../platform/refusal'
import { moveStock, outOfStock } from '../stock/movements'
import { copyToLine, orderLineRows, orderRow } from './order-rows'

/** The shopper's own cart, if it can be ordered just as they last saw it. */
export async function cartToOrder(db: Db, shopper: User, cartId: string): Promise<Cart> {
  const cart = await findCart(db, shopper)
  if (cart?.id !== cartId) throw notFound('cart', cartId)
  if (cart.lines.length === 0) throw new Refusal('empty-cart', 'Please add products to the cart first.')

  for (const { product } of cart.lines) {
    if (unitsOf(cart.lines, product) > product.quantity) throw outOfStock(product)
  }
  if (cart.totalCentimes !== cart.shownTotalCentimes) {
    const cause = cart.couponObstacle ?? 'A price, a product or the coupon has changed'
    const message = `${cause}. The total is now ${formatMoney(cart.totalCentimes, 'en')}; open the cart to accept it`
    throw new Refusal('cart-changed', message, { total: toDirhams(cart.totalCentimes) })
  }
  return cart
}

export async function placeCashOrder(
  change: Change,
  shopper: User,
  cartId: string,
  address: Address,
): Promise<Order> {
  const { tx, now } = change
  const { coupon, lines, subtotalCentimes, discountCentimes, totalCentimes } = await cartToOrder(
    tx,
    shopper,
    cartId,
  )
  const order: Order = {
    id: newId(),
    number: await nextNumber(tx, 'order'),
    status: 'new',
    customer: { id: shopper.id, name: shopper.name, email: shopper.email, phone: shopper.phone },
    address,
    lines: lines.map((line) => copyToLine(line.product, line.color, line.quantity)),
    coupon: coupon ? { name: coupon.name, percent: coupon.percent } : null,
    subtotalCentimes,
    discountCentimes,
    deliveryCentimes: 0,
    totalCentimes,
    paymentMethod: 'cash',
    paidAt: null,
    deliveredAt: null,
    createdAt: now,
    updatedAt: now,
  }

  await tx
    .insertInto('orders')
    .values(orderRow(order, coupon?.id ?? null))
    .execute()
  await insertMany(tx, 'orderLines', orderLineRows(order))
  for (const { productId, quantity } of order.lines) {
    await moveStock(change, { productId, delta: -quantity, reason: 'order', orderId: order.id })
  }
  if (coupon) await countUse(tx, coupon.id, 1)
  await clearCart(tx, shopper)

  change.entries.push({
    entity: 'order',
    recordId: order.id,
    label: `#${order.number}`,
    kind: 'create',
    before: {},
    after: { status: order.status, totalCentimes },
    // An order that was really placed is cancelled, not erased.
    isUndoable: false,
  })
  return order
}
