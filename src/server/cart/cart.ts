import type { Cart as ShownCart, Coupon, User } from '@shared/models'
import { priceCart } from '@shared/pricing'
import { findProducts } from '../catalog/product-queries'
import { findCoupon, findCouponProblem } from '../coupons/redemption'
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

export const noCart = (): Refusal => new Refusal('not-found', 'There is no cart for this user')

/** The shopper's cart at today's prices. Products and colours that have left the shop drop out of it. */
export async function findCart(db: Db, shopper: User): Promise<Cart | undefined> {
  const stored = await db.selectFrom('carts').selectAll().where('userId', '=', shopper.id).executeTakeFirst()
  if (!stored) return undefined
  const { couponId, ...cart } = stored

  const rows = await db
    .selectFrom('cartLines')
    .selectAll()
    .where('cartId', '=', cart.id)
    .orderBy('seq')
    .execute()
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

  const pendingPayment = await db
    .selectFrom('payments')
    .select('url')
    .where('state', '=', 'pending')
    .where('shopperId', '=', shopper.id)
    .executeTakeFirst()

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
  if (!cart) throw noCart()
  return cart
}

/** Reads the cart for an answer, and remembers the total in it. */
export async function showCart(tx: Db, shopper: User): Promise<Cart> {
  const cart = await readCart(tx, shopper)
  const shown = { shownTotalCentimes: cart.totalCentimes, updatedAt: new Date().toISOString() }
  await tx.updateTable('carts').set(shown).where('id', '=', cart.id).execute()
  return { ...cart, ...shown }
}
