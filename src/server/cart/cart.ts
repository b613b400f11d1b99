import type { Coupon, Product, User } from '@shared/models'
import { priceCart, type Totals } from '@shared/pricing'
import { findProducts } from '../catalog/product-queries'
import { couponObstacle, findCoupon, invalidOrExpired } from '../coupons/redemption'
import type { Db } from '../platform/database/tables'
import { Refusal } from '../platform/refusal'

export interface CartLine {
  id: string
  product: Product
  color: string | null
  quantity: number
  unitCentimes: number
}

export interface Cart extends Totals {
  id: string
  userId: string
  createdAt: string
  updatedAt: string
  lines: CartLine[]
  /** The coupon that the totals include. One that does not hold stays attached, with `couponObstacle` saying why. */
  coupon?: Coupon
  couponObstacle?: string
  /** The total that the shopper was last sent. An order is placed only at that total. */
  shownTotalCentimes: number
}

export const noCart = (): Refusal => new Refusal('not-found', 'There is no cart for this user')

/** The shopper's cart at today's prices. Products that have left the shop drop out of it. */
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
    return product ? [{ id, product, color, quantity, unitCentimes: product.priceCentimes }] : []
  })

  const atFullPrice = { ...cart, lines, ...priceCart(lines) }
  if (!couponId) return atFullPrice
  const coupon = await findCoupon(db, 'id', couponId)
  if (!coupon) return { ...atFullPrice, couponObstacle: invalidOrExpired }
  const obstacle = await couponObstacle(db, coupon, shopper.id, atFullPrice.subtotalCentimes)
  if (obstacle) return { ...atFullPrice, couponObstacle: obstacle }
  return { ...atFullPrice, coupon, ...priceCart(lines, coupon.percent) }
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
