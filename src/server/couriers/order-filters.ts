/** How orders are found by their parcels. */
import { sql } from 'kysely'
import { trackingKeyOf } from '@shared/parcels'
import { allOf, type Condition } from '../platform/database/search'
import type { Db } from '../platform/database/tables'
import { type Filter, idFilter, yesNoFilter } from '../platform/lists/filters'

const ordersWithParcel = (condition: Condition) =>
  sql`(select "orderId" from parcels where "isDeleted" = 0 and ${condition})`

const hasParcel = (condition: Condition): Condition => sql`id in ${ordersWithParcel(condition)}`

/** A courier has carried a good part of all orders. With a bare `id`, SQLite would fetch every one of them. */
export const byCourier =
  (...conditions: Condition[]): Filter =>
  (request) =>
    sql`id || '' in ${ordersWithParcel(allOf([idFilter('courierId')(request), ...conditions]))}`

export const parcelFilters: Record<string, Filter> = {
  courier: byCourier(),
  handOver: (request) => hasParcel(idFilter('handOverId')(request)),
  isCashOwed: yesNoFilter(hasParcel(sql`"owedSince" is not null`)),
}

/** Two couriers may use the same number. */
export async function ordersTrackedAs(db: Db, trackingNumber: string): Promise<string[]> {
  const parcels = await db
    .selectFrom('parcels')
    .select('orderId')
    .where('trackingKey', '=', trackingKeyOf(trackingNumber))
    .where('isDeleted', '=', sql.lit(0))
    .orderBy('seq')
    .execute()
  return parcels.map(({ orderId }) => orderId)
}

/** Widens a search of orders to those whose whole tracking number is the keyword. */
export async function orTrackedAs(db: Db, keyword: string, found: Condition): Promise<Condition> {
  const ids = await ordersTrackedAs(db, keyword)
  return ids.length === 0 ? found : sql`(${found} or id in (${sql.join(ids)}))`
}
