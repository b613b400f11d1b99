/** The demo's past: its catalogue, its customers and what they ordered. */
import type { Change } from '../activity/change'
import { bulkLoad } from '../platform/database/bulk-load'
import { nextNumber } from '../platform/database/rows'
import { insertSet } from '../platform/database/sets'
import { Books } from './books'
import { Dice } from './choices'
import { addCoupons, storeUses } from './coupons'
import { addCouriers, sendParcels, storeParcels } from './couriers'
import { makeCustomers } from './customers'
import { demoAdminName } from './demo-admin'
import type { DemoSize } from './demo-size'
import { storeWholeReturns } from './desk-work'
import { type DemoOrder, makeOrders } from './orders'
import type { PictureFiles } from './pictures'
import { makeProducts } from './products'
import { reviewMaker } from './reviews'
import { addSettings } from './settings'
import { storeOrders, storeProducts, storeShoppers } from './store-history'
import { addTaxonomy } from './taxonomy'
import { daysBefore, daysSince } from './timeline'

const latestKept = 5000

/** Gives the latest orders, oldest first. The others are stored and forgotten, so that a million fit in memory. */
export async function addHistory(
  change: Change,
  size: DemoSize,
  files: PictureFiles,
  onProgress: (fraction: number) => void,
): Promise<DemoOrder[]> {
  const { tx } = change
  const now = new Date(change.now)
  const atOpening = { ...change, now: daysBefore(now, daysSince.opening).toISOString() }
  const shelves = await addTaxonomy(atOpening, files)
  const coupons = await addCoupons(atOpening, now)
  const firstNumber = await nextNumber(tx, 'order', size.orders)

  const dice = new Dice()
  const products = makeProducts(size.products, shelves, now, dice)
  const customers = makeCustomers(Math.ceil(size.orders / 3), now, dice)
  const rates = await addSettings(change, products)
  const couriers = await addCouriers(atOpening)
  await storeShoppers(tx, customers)

  let stored = 0
  function countStored(count: number): void {
    stored += count
    onProgress(stored / (size.products + size.orders))
  }

  const books = new Books(products)
  const makeReviews = reviewMaker(dice)
  const latest: DemoOrder[] = []
  await bulkLoad(tx, 'orders', size.orders, async () => {
    for (const orders of makeOrders(
      size.orders,
      { products, customers, coupons, rates, firstNumber, now },
      dice,
    )) {
      const parcels = sendParcels(orders, couriers, demoAdminName, now)
      await storeOrders(tx, orders, coupons)
      await storeParcels(tx, parcels)
      await storeWholeReturns(tx, orders)
      books.note(orders, makeReviews(orders))
      countStored(orders.length)
      if (stored > size.orders - latestKept) latest.push(...orders)
    }
  })

  // Last, since what they have sold is known only now.
  await storeProducts(tx, products.toReversed(), countStored)
  await insertSet(tx, 'stockMovements', books.tradedMovements())
  await insertSet(tx, 'reviews', books.reviews)
  await storeUses(tx, coupons)
  return latest
}
