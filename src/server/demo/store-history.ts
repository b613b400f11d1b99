import type { Insertable } from 'kysely'
import type { Product } from '@shared/models'
import { fold } from '@shared/text'
import { productColumns } from '../catalog/product-rows'
import { orderLineRows, orderRow, type SoldOrder } from '../orders/order-rows'
import { bulkLoad } from '../platform/database/bulk-load'
import { insertMany } from '../platform/database/rows'
import type { Db, Tables } from '../platform/database/tables'
import type { MovementRow } from './books'
import type { DemoCoupon } from './coupons'
import { type CourierRows, storeParcels } from './couriers'
import type { Customer } from './customers'
import type { ReviewRow } from './reviews'

/** The demo's past, each list oldest first. */
export interface History {
  products: Product[]
  customers: Customer[]
  coupons: DemoCoupon[]
  orders: SoldOrder[]
  movements: MovementRow[]
  reviews: ReviewRow[]
  parcels: CourierRows
}

const setSize = 2000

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
  await insertMany(tx, 'products', rows)
  await insertMany(tx, 'productSubCategories', links)
}

async function insertOrders(tx: Db, orders: SoldOrder[], coupons: DemoCoupon[]): Promise<void> {
  const rows = orders.map((order) =>
    orderRow(order, coupons.find((coupon) => coupon.name === order.coupon?.name)?.id ?? null),
  )
  await insertMany(tx, 'orders', rows)
  await insertMany(tx, 'orderLines', orders.flatMap(orderLineRows))
}

/** Writes set by set: going through the shop's rules one record at a time would take many minutes. */
export async function storeHistory(
  tx: Db,
  { products, customers, coupons, orders, movements, reviews, parcels }: History,
  onProgress: (fraction: number) => void,
): Promise<void> {
  const total = products.length + orders.length
  await bulkLoad(tx, 'products', products.length, async () => {
    for (let start = 0; start < products.length; start += setSize) {
      await insertProducts(tx, products.slice(start, start + setSize), start + 1)
      onProgress(start / total)
    }
  })
  await bulkLoad(tx, 'orders', orders.length, async () => {
    for (let start = 0; start < orders.length; start += setSize) {
      await insertOrders(tx, orders.slice(start, start + setSize), coupons)
      onProgress((products.length + start) / total)
    }
  })

  const users = customers.map(({ user }) => ({ ...user, nameKey: fold(user.name), passwordHash: null }))
  await insertMany(tx, 'users', users)
  await insertMany(tx, 'stockMovements', movements)
  await insertMany(tx, 'reviews', reviews)
  await storeParcels(tx, parcels)
  for (const { id, usedBy } of coupons) {
    await tx.updateTable('coupons').set({ uses: usedBy.length }).where('id', '=', id).execute()
  }
}
