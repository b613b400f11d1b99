import type { Cart as ShownCart, Coupon, User } from '@shared/models'
import { priceCart } from '@shared/pricing'
import { findProducts } from '../catalog/product-queries'
import { findCoupon, findCouponProblem } from '../coupons/redemption'
import { findPendingPayment } from '../payments/payment-state'
import { prepared, type Slots } from '../platform/database/prepared'
import type { Db } from '../platform/database/tables'
import { Refusal } from '../platform/refusal'

/** Its totals are of the goods alone: delivery is priced at checkout, when the city is known. */
export interface Cart extends ShownCart {
  userId: string
  /** The coupon that the totals include. */
  coupon?: Coupon
  /** The total that the shopper was last sent. An existing client's order is placed only at that total. */
  shownTotalCentimes: number
}

const cartsOf = prepared((db, { userId }: Slots<{ userId: string }>) =>
  db.selectFrom('carts').selectAll().where('userId', '=', userId),
)

const linesOf = prepared((db, { cartId }: Slots<{ cartId: string }>) =>
  db
    .selectFrom('cartLines')
    .select(['id', 'productId', 'color', 'quantity'])
    .where('cartId', '=', cartId)
    .orderBy('seq'),
)

const rememberShown = prepared(
  (db, { id, shownTotalCentimes, updatedAt }: Slots<Pick<Cart, 'id' | 'shownTotalCentimes' | 'updatedAt'>>) =>
    db.updateTable('carts').set({ shownTotalCentimes, updatedAt }).where('id', '=', id),
)

/** The shopper's cart at today's prices. Products and colours that have left the shop drop out of it. */
export async function findCart(db: Db, shopper: User): Promise<Cart | undefined> {
  const [stored] = await cartsOf(db, { userId: shopper.id })
  if (!stored) return undefined
  const { couponId, ...cart } = stored

  const rows = await linesOf(db, { cartId: cart.id })
  const products = await findProducts(
    db,
    rows.map((row) => row.productId),
    shopper,
  )
  const lines = rows.flatMap(({ id, productId, color, quantity }) => {
    const product = products.find((candidate) => candidate.id === productId)
    if (!product || (color !== null && !product.colors.includes(color))) return []
    return [{ id, product, color, quantity, unitCentimes: product.priceCentimes }]
  })

  const payment = await findPendingPayment(db, shopper.id)
  const pendingPayment = payment && { url: payment.url }

  const atFullPrice = { ...cart, lines, pendingPayment, ...priceCart(lines) }
  if (!couponId) return atFullPrice
  const coupon = await findCoupon(db, 'id', couponId)
  if (!coupon) return { ...atFullPrice, couponProblem: { reason: 'expired' } }
  const couponName = coupon.name
  // A pending payment's own order counts as a use of the coupon, which is given back with the payment.
  const couponProblem = pendingPayment
    ? undefined
    : await findCouponProblem(db, coupon, { customerId: shopper.id }, atFullPrice.subtotalCentimes)
  if (couponProblem) return { ...atFullPrice, couponName, couponProblem }
  return { ...atFullPrice, couponName, coupon, ...priceCart(lines, coupon.percent) }
}

export async function readCart(db: Db, shopper: User): Promise<Cart> {
  const cart = await findCart(db, shopper)
  if (!cart) throw new Refusal('not-found', 'There is no cart for this user')
  return cart
}

/** Reads the cart for an answer, and remembers the total in it. */
export async function showCart(tx: Db, shopper: User): Promise<Cart> {
  const cart = await readCart(tx, shopper)
  cart.shownTotalCentimes = cart.totalCentimes
  cart.updatedAt = new Date().toISOString()
  await rememberShown(tx, cart)
  return cart
}
