/** The ways in which staff change stock. Each goes by a difference, so sales in the meantime are kept. */
import type { Adjustment, Delivery, ShelfCount } from '@shared/contract/warehouse'
import { limits } from '@shared/limits'
import type { StockReason } from '@shared/models'
import { countOutcome } from '@shared/stock'
import type { Change } from '../activity/change'
import { revisionOf } from '../activity/records'
import { loadProducts, storeProducts } from '../catalog/product-kind'
import { notFound, Refusal } from '../platform/refusal'
import { readLevels } from './levels'
import { outOfStock } from './movements'

async function correct(change: Change, deltas: Map<string, number>, reason: StockReason): Promise<void> {
  const products = await loadProducts(change.tx, [...deltas.keys()])
  const revisions = [...deltas].map(([id, delta]) => {
    const product = products.get(id)
    if (!product || product.isDeleted) throw notFound('product', id)
    const quantity = product.quantity + delta
    if (quantity < 0) throw outOfStock({ ...product, id })
    if (quantity > limits.quantityMax) {
      throw new Refusal('invalid', `The stock of "${product.title}" would be above ${limits.quantityMax}`)
    }
    return revisionOf(id, product, { quantity })
  })
  const changing = revisions.filter(({ changed }) => changed.length > 0)
  await storeProducts(change, changing, reason)
}

export const receiveDelivery = (change: Change, { lines }: Delivery): Promise<void> =>
  correct(change, new Map(lines.map(({ product, quantity }) => [product, quantity])), 'received')

export const adjustStock = (change: Change, id: string, { delta, reason }: Adjustment): Promise<void> =>
  correct(change, new Map([[id, delta]]), reason)

export async function applyCount(change: Change, { lines }: ShelfCount): Promise<void> {
  const ids = lines.map(({ product }) => product)
  const levels = new Map((await readLevels(change.tx, ids)).map((level) => [level.id, level]))
  const deltas = new Map<string, number>()
  for (const line of lines) {
    const level = levels.get(line.product)
    if (!level) throw notFound('product', line.product)
    const { quantity, isOutdated } = countOutcome(line, level)
    if (isOutdated) {
      const { title } = level
      throw new Refusal('count-outdated', `The stock of "${title}" was corrected after it was counted`, {
        title,
      })
    }
    deltas.set(level.id, quantity - level.quantity)
  }
  await correct(change, deltas, 'count')
}
