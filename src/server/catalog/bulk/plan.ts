/** What a bulk action does to each product. The preview shows this plan, and the action stores it. */
import type { BulkAction, BulkProblem, RowFate } from '@shared/contract/bulk-actions'
import { limits } from '@shared/limits'
import { changedFields } from '../../activity/records'
import type { ProductState } from '../product-kind'
import { type PriceStep, stepPrice } from './prices'

export const plannedFields = [
  'title',
  'sku',
  'isDeleted',
  'status',
  'priceCentimes',
  'compareAtCentimes',
  'quantity',
  'categoryId',
  'brandId',
  'subCategoryIds',
] as const

/** As much of a product as a plan reads. */
export type Planned = Pick<ProductState, (typeof plannedFields)[number]>

interface Outcome {
  patch: Partial<Planned>
  problem?: BulkProblem
}

export interface PlanRow<Product extends Planned = Planned> extends Outcome {
  id: string
  product: Product
  fate: RowFate
  changed: string[]
}

/** The price before the sale, for a product that is on one. */
function originalOf({ priceCentimes, compareAtCentimes }: Planned): number | undefined {
  return compareAtCentimes !== null && compareAtCentimes > priceCentimes ? compareAtCentimes : undefined
}

function priced(priceCentimes: number, original?: number): Outcome {
  const patch = original === undefined ? { priceCentimes } : { priceCentimes, compareAtCentimes: original }
  if (priceCentimes <= 0) return { patch, problem: 'too-cheap' }
  if (Math.max(priceCentimes, original ?? 0) > limits.priceMaxCentimes) return { patch, problem: 'too-dear' }
  return original !== undefined && original <= priceCentimes ? { patch, problem: 'no-discount' } : { patch }
}

/** On sale, both prices move, so that the change outlasts the sale. */
function changePrice(product: Planned, step: PriceStep): Outcome {
  const original = originalOf(product)
  const priceCentimes = stepPrice(product.priceCentimes, step)
  const outcome = priced(priceCentimes, original && stepPrice(original, step))
  // An old price that was not above the price must not become a sale by a cut.
  const isStrayAbove = !original && (product.compareAtCentimes ?? 0) > priceCentimes
  return isStrayAbove ? { ...outcome, patch: { priceCentimes, compareAtCentimes: null } } : outcome
}

/** Always from the original price: a second sale replaces the first. */
function startSale(product: Planned, step: PriceStep): Outcome {
  const original = originalOf(product) ?? product.priceCentimes
  return priced(stepPrice(original, { ...step, value: -step.value }), original)
}

function stocked(quantity: number): Outcome {
  const patch = { quantity }
  if (quantity < 0) return { patch, problem: 'below-zero' }
  return quantity > limits.quantityMax ? { patch, problem: 'too-many' } : { patch }
}

function outcomeOf(request: BulkAction, product: Planned): Outcome {
  if (product.isDeleted) return { patch: {}, problem: 'deleted' }
  switch (request.action) {
    case 'price':
      return changePrice(product, request)
    case 'start-sale':
      return startSale(product, request)
    case 'end-sale': {
      const original = originalOf(product)
      return { patch: original ? { priceCentimes: original, compareAtCentimes: null } : {} }
    }
    case 'category': {
      const categoryId = request.category
      return { patch: categoryId === product.categoryId ? {} : { categoryId, subCategoryIds: [] } }
    }
    case 'brand':
      return { patch: { brandId: request.brand } }
    case 'status':
      return { patch: { status: request.status } }
    case 'stock':
      return stocked(request.by === 'count' ? request.value : product.quantity + request.value)
    case 'delete':
      return { patch: { isDeleted: true } }
  }
}

export function planOf<Product extends Planned>(
  request: BulkAction,
  products: [id: string, product: Product][],
): PlanRow<Product>[] {
  return products.map(([id, product]) => {
    const { patch, problem } = outcomeOf(request, product)
    const changed = changedFields(product, patch)
    const fate = changed.length > 0 ? 'changed' : 'unchanged'
    return { id, product, patch, problem, changed, fate: problem ? 'refused' : fate }
  })
}
