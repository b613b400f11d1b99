/** Each write also changes `products`, which the reads are checked against. */
import assert from 'node:assert/strict'
import type { WireOrder } from '@shared/contract/orders'
import { toCentimes } from '@shared/money'
import type { MadeProduct } from '../catalogue'
import type { Client } from '../client'
import { firstPrices, priceRise, timeNamedRows } from '../price-change'
import { buy, signUpShoppers } from '../shoppers'
import { timed } from '../timing'
import { sizes } from './vendure'

const shopperCount = 8

/** Gives every order placed, those of the warm-up too. */
export async function timeCheckouts(url: string, admin: Client, products: MadeProduct[]) {
  const shoppers = await signUpShoppers(url, shopperCount)
  const stored = await firstPrices(admin)
  const placed: WireOrder[] = []
  let next = 0

  async function shopUntil(shopper: Client, end: number): Promise<void> {
    while (next < end) {
      const [product, id] = [products[next], stored[next]?.id]
      next++
      assert(product && id)
      const order = await buy(shopper, id)
      assert.equal(toCentimes(order.totalOrderPrice), product.priceCentimes)
      product.quantity--
      placed.push(order)
    }
  }
  const placeUpTo = (end: number) => Promise.all(shoppers.map((shopper) => shopUntil(shopper, end)))

  const warmUps = 2 * shopperCount
  await placeUpTo(warmUps)
  const [ms] = await timed(() => placeUpTo(warmUps + sizes.orders))
  return { placed, checkoutsPerSecond: (sizes.orders / ms) * 1000 }
}

export function timePriceChange(admin: Client, products: MadeProduct[]): Promise<number> {
  return timeNamedRows(admin, (count) => {
    for (const product of products.slice(0, count)) product.priceCentimes += priceRise
  })
}
