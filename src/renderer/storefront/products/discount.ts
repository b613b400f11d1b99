import type { Product } from '@shared/models'

type Priced = Pick<Product, 'priceCentimes' | 'compareAtCentimes'>

/** The price to strike through. One that is no higher than today's is no saving, and is not shown. */
export const oldPriceOf = ({ priceCentimes, compareAtCentimes }: Priced): number | null =>
  compareAtCentimes !== null && compareAtCentimes > priceCentimes ? compareAtCentimes : null

/** Rounded down, so that the shop never claims more than it gives. */
export function percentOff(product: Priced): number {
  const oldPrice = oldPriceOf(product)
  return oldPrice === null ? 0 : Math.floor(((oldPrice - product.priceCentimes) * 100) / oldPrice)
}
