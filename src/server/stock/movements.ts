import type { StockMovement, StockReason } from '@shared/models'
import type { Change } from '../activity/change'
import type { Db } from '../platform/database/tables'
import { Refusal } from '../platform/refusal'

interface Movement {
  productId: string
  delta: number
  reason: StockReason
  /** Stock that moves with an order also moves the product's `sold`, the other way. */
  orderId?: string
}

export function outOfStock(product: { id: string; title: string; quantity: number }): Refusal {
  const { id: productId, title, quantity: left } = product
  const message =
    left === 0
      ? `Product is out of stock: "${title}"`
      : `Product is out of stock: only ${left} left of "${title}"`
  return new Refusal('out-of-stock', message, { productId, title, left })
}

/** The only way in which a product's quantity changes. It never goes below zero. */
export async function moveStock(
  change: Change,
  { productId, delta, reason, orderId }: Movement,
): Promise<void> {
  const { tx } = change
  const { numUpdatedRows } = await tx
    .updateTable('products')
    .set((row) => ({ quantity: row('quantity', '+', delta), sold: row('sold', '-', orderId ? delta : 0) }))
    .where('id', '=', productId)
    .where('quantity', '>=', -delta)
    .executeTakeFirstOrThrow()
  if (numUpdatedRows === 0n) {
    const product = tx.selectFrom('products').select(['id', 'title', 'quantity']).where('id', '=', productId)
    throw outOfStock(await product.executeTakeFirstOrThrow())
  }
  await tx
    .insertInto('stockMovements')
    .values({
      productId,
      delta,
      reason: change.action === 'undo' ? 'undo' : reason,
      orderId,
      activityId: change.activityId,
      createdAt: change.now,
    })
    .execute()
}

/** Oldest first. Their deltas add up to the product's quantity. */
export function movementsOf(db: Db, productId: string): Promise<StockMovement[]> {
  return db
    .selectFrom('stockMovements')
    .select(['delta', 'reason', 'createdAt'])
    .where('productId', '=', productId)
    .orderBy('seq')
    .execute()
}
