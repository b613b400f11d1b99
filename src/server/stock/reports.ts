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

/** The active products at or under the threshold, and those above it that will soon be sold out, with what they sold lately. */
function lowProducts(lowStockAt: number) {
  const { salesDays, coverDays } = lowStock
  const since = startOfShopDay(addDays(shopDay(new Date()), 1 - salesDays))
  // Net of cancellations and returns. One index holds all that this reads.
  const soldLately = sql`
    select -sum(delta) from "stockMovements"
    where "orderId" is not null and "productId" = products.id and "stockMovements"."createdAt" >= ${since}
    group by "productId" having sum(delta) < 0`
  // As a bare column, the status would be sought in its own index, which lacks `sold` and `id`.
  const isActive = sql`"isDeleted" = 0 and status || '' = 'active'`
  const isLowAt = (units: 'sold' | 'units') =>
    sql`(quantity <= ${lowStockAt} or ${sql.id(units)} * ${coverDays} > quantity * ${salesDays})`

  // No product has sold more lately than it ever has, which spares looking most of them up. The exceptions are those
  // that came back broken: such units left the shelf, and no longer count as sold.
  return sql`
    with broken as materialized (
      select seq from products where id in (select "productId" from "returnLines" where "writtenOff" > 0)),
    doubtful as materialized (
      select seq, quantity, case when sold > 0 then (${soldLately}) end as units
      from products where ${isLowAt('sold')} and ${isActive} and seq not in (select seq from broken)
      union all
      select seq, quantity, (${soldLately}) from products where seq in (select seq from broken) and ${isActive})
    select * from doubtful where ${isLowAt('units')}`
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
