import type { Insertable } from 'kysely'
import type { Order, Product } from '@shared/models'
import { groupBy } from '../platform/database/rows'
import type { Tables } from '../platform/database/tables'
import type { ReviewRow } from './reviews'

export type MovementRow = Insertable<Tables['stockMovements']>

const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0)

function movementsOf({ id: orderId, status, lines, createdAt, updatedAt }: Order): MovementRow[] {
  return lines.flatMap(({ productId, quantity }) => {
    const taken: MovementRow = { productId, orderId, delta: -quantity, reason: 'order', createdAt }
    if (status !== 'cancelled' && status !== 'returned') return [taken]
    return [taken, { productId, orderId, delta: quantity, reason: status, createdAt: updatedAt }]
  })
}

/**
 * Works out what the orders and reviews did to each product. Its first stock covers every unit ever ordered
 * on top of the quantity it came with, so that it was never below zero.
 */
export function balanceBooks(
  catalog: Product[],
  orders: Order[],
  reviews: ReviewRow[],
): { products: Product[]; movements: MovementRow[] } {
  const traded = orders.flatMap(movementsOf).sort((a, b) => Date.parse(a.createdAt) - Date.parse(b.createdAt))
  const tradedOf = groupBy(traded, (movement) => movement.productId)
  const reviewsOf = groupBy(reviews, (review) => review.productId)
  const firstStock: MovementRow[] = []

  const products = catalog.map((product) => {
    const { id: productId, createdAt } = product
    const deltas = (tradedOf.get(productId) ?? []).map((movement) => movement.delta)
    const ratings = (reviewsOf.get(productId) ?? []).map((review) => review.rating)
    const initial = product.quantity - sum(deltas.filter((delta) => delta < 0))
    if (initial > 0)
      firstStock.push({ productId, orderId: null, delta: initial, reason: 'initial', createdAt })
    const quantity = initial + sum(deltas)
    return {
      ...product,
      quantity,
      sold: initial - quantity,
      ratingAverage: ratings.length > 0 ? sum(ratings) / ratings.length : null,
      ratingCount: ratings.length,
    }
  })
  return { products, movements: [...firstStock, ...traded] }
}
