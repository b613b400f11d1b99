import { sql } from 'kysely'
import { addDays, shopDay, startOfShopDay } from '@shared/calendar'
import type { LedgerLine, LowProduct } from '@shared/contract/warehouse'
import { lowStock } from '@shared/stock'
import type { Db } from '../platform/database/tables'
import { coverOf } from './levels'

export interface Paging {
  page: number
  limit: number
}

export interface Rows<Row> {
  rows: Row[]
  total: number
}

/** A product's movements, newest first, each with the quantity that it left. */
export async function readLedger(
  db: Db,
  productId: string,
  { page, limit }: Paging,
): Promise<Rows<LedgerLine>> {
  const own = db.selectFrom('stockMovements').where('productId', '=', productId)
  const shown = own
    .select(['seq', 'createdAt', 'delta', 'reason', 'orderId', 'activityId'])
    .select(sql<number>`sum(delta) over (order by seq)`.as('balance'))
    .orderBy('seq', 'desc')
    .limit(limit)
    .offset((page - 1) * limit)
  const rows = await db
    .selectFrom(shown.as('shown'))
    .leftJoin('activities', 'activities.id', 'shown.activityId')
    .leftJoin('orders', 'orders.id', 'shown.orderId')
    .select(['shown.seq', 'shown.createdAt', 'delta', 'balance', 'shown.reason', 'orderId'])
    .select(['activities.note', 'activities.actorName', 'orders.number as orderNumber'])
    .orderBy('shown.seq', 'desc')
    .execute()
  const { total } = await own.select((row) => row.fn.countAll<number>().as('total')).executeTakeFirstOrThrow()
  return { rows, total }
}

/** Active products at or under the shop's threshold, or that will soon be sold out. The first to run out comes first. */
export async function readLowStock(
  db: Db,
  lowStockAt: number,
  { page, limit }: Paging,
): Promise<Rows<LowProduct>> {
  const { salesDays, coverDays } = lowStock
  const since = startOfShopDay(addDays(shopDay(new Date()), 1 - salesDays))
  // Net of cancellations and returns. One index holds all that this reads.
  const netUnits = sql<number>`-sum(delta)`
  const sales = db
    .selectFrom('stockMovements')
    .select(['productId', netUnits.as('units')])
    .where('orderId', 'is not', null)
    .where('createdAt', '>=', since)
    .groupBy('productId')
    .having(netUnits, '>', 0)
  const candidates = sql<string>`(select id from products where quantity <= ${lowStockAt} union select "productId" from sales)`

  const rows = await db
    .with('sales', () => sales)
    .selectFrom('products')
    .leftJoin('sales', 'sales.productId', 'products.id')
    .select(['id', 'title', 'sku', 'barcode', 'pictures', 'quantity', 'units'])
    .select(sql<number>`count(*) over ()`.as('total'))
    .where('id', 'in', candidates)
    .where('isDeleted', '=', 0)
    .where('status', '=', 'active')
    .where(sql<boolean>`(quantity <= ${lowStockAt} or quantity * ${salesDays} < units * ${coverDays})`)
    .orderBy(sql`units is null`)
    .orderBy(sql`1.0 * quantity / coalesce(units, 1)`)
    .orderBy('units', 'desc')
    .orderBy('seq')
    .limit(limit)
    .offset((page - 1) * limit)
    .execute()
  return {
    total: rows[0]?.total ?? 0,
    rows: rows.map(({ pictures, units, total: _total, ...same }) => ({
      ...same,
      picture: coverOf(pictures),
      soldLately: units ?? 0,
      daysOfCover: units ? Math.floor((same.quantity * salesDays) / units) : null,
    })),
  }
}
