/** Writes set by set: going through the shop's rules one record at a time would take many minutes. */
import type { Insertable } from 'kysely'
import type { Product } from '@shared/models'
import { fold } from '@shared/text'
import { productColumns } from '../catalog/product-rows'
import { orderLineRows, orderRow } from '../orders/order-rows'
import { bulkLoad } from '../platform/database/bulk-load'
import { insertSet } from '../platform/database/sets'
import type { Db, Tables } from '../platform/database/tables'
import { firstStockOf } from './books'
import type { DemoCoupon } from './coupons'
import type { Customer } from './customers'
import type { DemoOrder } from './orders'

const setSize = 500

function productRow(product: Product, seq: number): Insertable<Tables['products']> {
  const { id, createdAt, updatedAt, quantity, sold, ratingCount } = product
  const ratingAverage = product.ratingAverage ?? 0
  const counts = { quantity, sold, ratingCount, ratingAverage }
  return { seq, id, createdAt, updatedAt, isDeleted: 0, ...counts, ...productColumns(product) }
}

async function insertProducts(tx: Db, products: Product[], firstSeq: number): Promise<void> {
  const rows = products.map((product, index) => productRow(product, firstSeq + index))
  const links = products.flatMap(({ subCategoryIds }, index) =>
    subCategoryIds.map((subCategoryId) => ({ subCategoryId, productSeq: firstSeq + index })),
  )
  await insertSet(tx, 'products', rows)
  await insertSet(tx, 'productSubCategories', links)
  await insertSet(tx, 'stockMovements', products.flatMap(firstStockOf))
}

/** Oldest first. */
export function storeProducts(tx: Db, products: Product[], onStored: (count: number) => void): Promise<void> {
  return bulkLoad(tx, 'products', products.length, async () => {
    for (let start = 0; start < products.length; start += setSize) {
      const set = products.slice(start, start + setSize)
      await insertProducts(tx, set, start + 1)
      onStored(set.length)
    }
  })
}

export async function storeOrders(tx: Db, orders: DemoOrder[], coupons: DemoCoupon[]): Promise<void> {
  const rows = orders.map((order) =>
    orderRow(order, coupons.find((coupon) => coupon.name === order.coupon?.name)?.id ?? null),
  )
  await insertSet(tx, 'orders', rows)
  await insertSet(tx, 'orderLines', orders.flatMap(orderLineRows))
}

export function storeShoppers(tx: Db, customers: Customer[]): Promise<void> {
  const users = customers.map(({ user }) => ({ nameKey: fold(user.name), passwordHash: null, ...user }))
  return insertSet(tx, 'users', users)
}
