import { type Expression, sql } from 'kysely'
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

/** The active products at or under the threshold, and those above it that will soon be sold out, with what they sold lately. */
function lowProducts(lowStockAt: number) {
  const { salesDays, coverDays } = lowStock
  const since = startOfShopDay(addDays(shopDay(new Date()), 1 - salesDays))
  // Net of cancellations and returns. One index holds all that this reads.
  const netUnits = sql`-sum(delta)`
  const lately = sql`"stockMovements" where "orderId" is not null and "stockMovements"."createdAt" >= ${since}`
  const isActive = sql`"isDeleted" = 0 and status = 'active'`
  const outruns = (units: Expression<unknown>, quantity: Expression<unknown> | number) =>
    sql`${units} * ${coverDays} > ${quantity} * ${salesDays}`

  // Few products sell fast enough to outrun even the threshold, so only those are looked up.
  return sql`
    select seq, quantity,
      (select ${netUnits} from ${lately} and "productId" = products.id group by "productId" having ${netUnits} > 0) as units
    from products where ${isActive} and quantity <= ${lowStockAt}
    union all
    select seq, quantity, units
    from (
      select "productId", ${netUnits} as units from ${lately}
      group by "productId" having ${outruns(netUnits, lowStockAt)}) as fast
    cross join products
    where id = "productId" and ${isActive} and quantity > ${lowStockAt} and ${outruns(sql`units`, sql`quantity`)}`
}

type LowRow = Pick<LowProduct, 'id' | 'title' | 'sku' | 'barcode' | 'quantity'> & {
  pictures: string
  units: number | null
  total: number
}

/** The first to run out comes first. */
export async function readLowStock(
  db: Db,
  lowStockAt: number,
  { page, limit }: Paging,
): Promise<Rows<LowProduct>> {
  const byCover = sql`units is null, 1.0 * low.quantity / coalesce(units, 1), units desc, low.seq`
  const { rows } = await sql<LowRow>`
    with "allLow" as materialized (${lowProducts(lowStockAt)})
    select id, title, sku, barcode, pictures, low.quantity, units, (select count(*) from "allLow") as total
    from (select * from "allLow" as low order by ${byCover} limit ${limit} offset ${(page - 1) * limit}) as low
    join products on products.seq = low.seq
    order by ${byCover}`.execute(db)
  return {
    total: rows[0]?.total ?? 0,
    rows: rows.map(({ pictures, units, total: _total, ...same }) => ({
      ...same,
      picture: coverOf(pictures),
      soldLately: units ?? 0,
      daysOfCover: units ? Math.floor((same.quantity * lowStock.salesDays) / units) : null,
    })),
  }
}
