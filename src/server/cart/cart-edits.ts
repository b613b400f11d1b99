import { newId } from '@shared/ids'
import { limits } from '@shared/limits'
import type { CartLine, Product, User } from '@shared/models'
import { fold } from '@shared/text'
import { findProducts } from '../catalog/product-queries'
import { couponRefusal, findCoupon, findCouponProblem } from '../coupons/redemption'
import { prepared, type Slots } from '../platform/database/prepared'
import { insertRow } from '../platform/database/rows'
import type { Db } from '../platform/database/tables'
import { InvalidFields, notFound, Refusal } from '../platform/refusal'
import { outOfStock } from '../stock/movements'
import { findCart, readCart } from './cart'

/** All colours of a product share its stock. */
export const unitsOf = (lines: CartLine[], product: Product): number =>
  lines.reduce((units, line) => units + (line.product.id === product.id ? line.quantity : 0), 0)

function chosenColor(product: Product, wanted: string | null): string | null {
  if (product.colors.length === 0) return null
  const color = product.colors.find((offered) => offered === wanted?.toLowerCase())
  if (color) return color
  const message = wanted
    ? `This product does not come in the colour ${wanted}`
    : 'Please select a color first for the product.'
  throw new InvalidFields({ path: 'color', value: wanted, message })
}

async function createCart(tx: Db, shopper: User): Promise<string> {
  const id = newId()
  const now = new Date().toISOString()
  await insertRow(tx, 'carts', {
    id,
    userId: shopper.id,
    shownTotalCentimes: 0,
    createdAt: now,
    updatedAt: now,
  })
  return id
}

export async function addToCart(
  tx: Db,
  shopper: User,
  productId: string,
  wantedColor: string | null,
): Promise<void> {
  const [product] = await findProducts(tx, [productId], shopper)
  if (!product || product.quantity === 0)
    throw new Refusal('out-of-stock', 'Product is out of stock', { productId, left: 0 })
  const color = chosenColor(product, wantedColor)

  const cart = await findCart(tx, shopper)
  const lines = cart?.lines ?? []
  if (lines.some((line) => line.product.id === productId && line.color === color)) {
    throw new Refusal('already-in-cart', 'Product with the same color already exists in the cart')
  }
  if (unitsOf(lines, product) >= product.quantity) throw outOfStock(product)
  if (lines.length >= limits.cartLinesMax)
    throw new Refusal('invalid', `A cart holds at most ${limits.cartLinesMax} lines`)

  const cartId = cart?.id ?? (await createCart(tx, shopper))
  await insertRow(tx, 'cartLines', { id: newId(), cartId, productId, color, quantity: 1 })
}

async function readLine(
  db: Db,
  shopper: User,
  lineId: string,
): Promise<{ line: CartLine; lines: CartLine[] }> {
  const { lines } = await readCart(db, shopper)
  const line = lines.find((candidate) => candidate.id === lineId)
  if (!line) throw notFound('cart line', lineId)
  return { line, lines }
}

export async function setLineQuantity(
  tx: Db,
  shopper: User,
  lineId: string,
  quantity?: number,
): Promise<void> {
  const { line, lines } = await readLine(tx, shopper, lineId)
  if (quantity === undefined) return
  const otherUnits = unitsOf(lines, line.product) - line.quantity
  if (otherUnits + quantity > line.product.quantity) throw outOfStock(line.product)
  await tx.updateTable('cartLines').set({ quantity }).where('id', '=', lineId).execute()
}

export async function removeLine(tx: Db, shopper: User, lineId: string): Promise<void> {
  await readLine(tx, shopper, lineId)
  await tx.deleteFrom('cartLines').where('id', '=', lineId).execute()
}

const deleteCart = prepared((db, { userId }: Slots<{ userId: string }>) =>
  db.deleteFrom('carts').where('userId', '=', userId),
)

export async function clearCart(tx: Db, shopper: User): Promise<void> {
  await deleteCart(tx, { userId: shopper.id })
}

export async function applyCoupon(tx: Db, shopper: User, code: string): Promise<void> {
  const cart = await readCart(tx, shopper)
  const coupon = await findCoupon(tx, 'nameKey', fold(code))
  if (!coupon) throw couponRefusal({ reason: 'expired' })
  const problem = await findCouponProblem(tx, coupon, { customerId: shopper.id }, cart.subtotalCentimes)
  if (problem) throw couponRefusal(problem)
  await tx.updateTable('carts').set({ couponId: coupon.id }).where('id', '=', cart.id).execute()
}

export async function removeCoupon(tx: Db, shopper: User): Promise<void> {
  await tx.updateTable('carts').set({ couponId: null }).where('userId', '=', shopper.id).execute()
}
