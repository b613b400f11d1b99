import type { Insertable } from 'kysely'
import type { Order, Product } from '@shared/models'
import type { Tables } from '../platform/database/tables'
import type { ReviewRow } from './reviews'

export type MovementRow = Insertable<Tables['stockMovements']>

function movementsOf({ id: orderId, status, lines, createdAt, updatedAt }: Order): MovementRow[] {
  return lines.flatMap(({ productId, quantity }) => {
    const taken: MovementRow = { productId, orderId, delta: -quantity, reason: 'order', createdAt }
    if (status !== 'cancelled' && status !== 'returned') return [taken]
    return [taken, { productId, orderId, delta: quantity, reason: status, createdAt: updatedAt }]
  })
}

const byTime = (a: MovementRow, b: MovementRow): number =>
  Number(a.createdAt > b.createdAt) - Number(a.createdAt < b.createdAt)

/** What the orders and reviews do to each product. It is noted batch by batch, and stored after the products. */
export class Books {
  readonly reviews: ReviewRow[] = []
  readonly #traded: MovementRow[] = []
  readonly #products: Map<string, Product>

  constructor(catalog: Product[]) {
    this.#products = new Map(catalog.map((product) => [product.id, product]))
  }

  note(orders: Order[], reviews: ReviewRow[]): void {
    for (const movement of orders.flatMap(movementsOf)) {
      this.#traded.push(movement)
      const product = this.#products.get(movement.productId)
      if (!product) continue
      // What was taken comes out of a larger first stock, so that there was never less than none.
      product.quantity += Math.max(0, movement.delta)
      product.sold -= movement.delta
    }
    for (const review of reviews) {
      this.reviews.push(review)
      const product = this.#products.get(review.productId)
      if (!product) continue
      const points = Math.round((product.ratingAverage ?? 0) * product.ratingCount) + review.rating
      product.ratingCount += 1
      product.ratingAverage = points / product.ratingCount
    }
  }

  /** Oldest first. */
  tradedMovements(): MovementRow[] {
    return this.#traded.sort(byTime)
  }
}

export function firstStockOf({ id: productId, createdAt, quantity, sold }: Product): MovementRow[] {
  const delta = quantity + sold
  return delta > 0 ? [{ productId, orderId: null, delta, reason: 'initial', createdAt }] : []
}
