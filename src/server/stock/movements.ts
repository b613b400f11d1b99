import type { StockMovement, StockReason } from '@shared/models'
import type { Change } from '../activity/change'
import { prepared, type Slots } from '../platform/database/prepared'
import { insertSet } from '../platform/database/sets'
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

/** Whatever changes a product's quantity records why, in the same transaction. */
export function recordMovements(change: Change, movements: Movement[]): Promise<void> {
  const rows = movements.map(({ productId, delta, reason, orderId = null }) => ({
    productId,
    delta,
    reason: change.undoes ? ('undo' as const) : reason,
    orderId,
    activityId: change.activityId,
    createdAt: change.now,
  }))
  return insertSet(change.tx, 'stockMovements', rows)
}

const shiftQuantity = prepared(
  (db, { id, delta, sold }: Slots<{ id: string; delta: number; sold: number }>) =>
    db
      .updateTable('products')
      .set((row) => ({ quantity: row('quantity', '+', delta), sold: row('sold', '+', sold) }))
      .where('id', '=', id)
      .where((row) => row(row('quantity', '+', delta), '>=', 0))
      .returning('id'),
)

/** Moves the stock of an order's line. It never goes below zero. */
export async function moveStock(
  change: Change,
  { productId, delta, reason, orderId }: Movement,
): Promise<void> {
  const { tx } = change
  const [moved] = await shiftQuantity(tx, { id: productId, delta, sold: orderId ? -delta : 0 })
  if (!moved) {
    const product = tx.selectFrom('products').select(['id', 'title', 'quantity']).where('id', '=', productId)
    throw outOfStock(await product.executeTakeFirstOrThrow())
  }
  await recordMovements(change, [{ productId, delta, reason, orderId }])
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
