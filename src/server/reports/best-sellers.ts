import { sql } from 'kysely'
import type { BestSeller, Period } from '@shared/reports'
import type { Condition } from '../platform/database/search'
import type { Db } from '../platform/database/tables'
import { notDeleted } from '../platform/lists/list'
import { isInFigure } from './figures'
import { isWithin } from './spans'

const bestSellersNamed = 10

const returnedUnits = sql`coalesce((
  select sum(restocked + "writtenOff") from returns cross join "returnLines"
  where returns."orderId" = orders.id and returns."isDeleted" = 0 and "returnId" = returns.id and "lineId" = line.id), 0)`

async function rankLines(db: Db, period: Period, among: Condition = sql`true`): Promise<BestSeller[]> {
  const { rows } = await sql<BestSeller>`
    with kept as materialized (
      select seq, "productId", quantity - ${returnedUnits} as units, "unitCentimes"
      from orders cross join "orderLines" as line
      where ${isWithin('createdAt', period)} and ${isInFigure('sold')} and "orderId" = orders.id and ${among})
    select best.*, title as name from (
      select "productId" as id, sum(units) as units, count(distinct seq) as orders,
        sum(units * "unitCentimes") as "salesCentimes"
      from kept group by "productId" having sum(units) > 0 order by 2 desc, 4 desc, 1 limit ${bestSellersNamed}) as best
    join products on products.id = best.id
    order by units desc, "salesCentimes" desc, best.id`.execute(db)
  return rows
}

/**
 * No product sells more in a period than it ever has. So the all-time leaders are ranked first, which spares sorting
 * most lines, and the rest only if one of them could still take a place.
 */
export async function readBestSellers(db: Db, period: Period, leadersTried = 500): Promise<BestSeller[]> {
  const bySold = db.selectFrom('products').select('sold').where(notDeleted).orderBy('sold', 'desc')
  const runnerUp = await bySold.limit(1).offset(leadersTried).executeTakeFirst()
  if (!runnerUp?.sold) return rankLines(db, period)

  const leaders = sql`
    select id from products where ${notDeleted} and sold > ${runnerUp.sold}
    union all select id from products where "isDeleted" = 1`
  // As a bare column, it would be sought in the index: once for each leader, in every order.
  const isLeader: Condition = sql`"productId" || '' in (${leaders})`
  const best = await rankLines(db, period, isLeader)
  const lastUnits = best[bestSellersNamed - 1]?.units ?? 0
  return lastUnits > runnerUp.sold ? best : rankLines(db, period)
}
