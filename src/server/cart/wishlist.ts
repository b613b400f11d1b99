import { limits } from '@shared/limits'
import type { Product, User } from '@shared/models'
import { findProducts } from '../catalog/product-queries'
import type { Db } from '../platform/database/tables'
import { InvalidFields, Refusal } from '../platform/refusal'

export async function readWishlist(db: Db, user: User): Promise<Product[]> {
  const rows = await db
    .selectFrom('wishlistEntries')
    .select('productId')
    .where('userId', '=', user.id)
    .orderBy('seq')
    .execute()
  return findProducts(
    db,
    rows.map((row) => row.productId),
    user,
  )
}

/** The same products as `readWishlist` gives a shopper, without reading them. */
export async function readWishlistIds(db: Db, userId: string): Promise<string[]> {
  const rows = await db
    .selectFrom('wishlistEntries')
    .innerJoin('products', 'products.id', 'productId')
    .select('productId')
    .where('userId', '=', userId)
    .where('isDeleted', '=', 0)
    .where('status', '=', 'active')
    .orderBy('wishlistEntries.seq')
    .execute()
  return rows.map((row) => row.productId)
}

export async function addToWishlist(tx: Db, shopper: User, productId: string): Promise<void> {
  const [product] = await findProducts(tx, [productId], shopper)
  if (!product)
    throw new InvalidFields({ path: 'productId', value: productId, message: 'No Product with this ID' })
  await tx
    .insertInto('wishlistEntries')
    .values({ userId: shopper.id, productId })
    .onConflict((clash) => clash.doNothing())
    .execute()
  if ((await readWishlist(tx, shopper)).length > limits.wishlistMax) {
    throw new Refusal('invalid', `A wishlist holds at most ${limits.wishlistMax} products`)
  }
}

export async function removeFromWishlist(tx: Db, shopper: User, productId: string): Promise<void> {
  await tx
    .deleteFrom('wishlistEntries')
    .where('userId', '=', shopper.id)
    .where('productId', '=', productId)
    .execute()
}
