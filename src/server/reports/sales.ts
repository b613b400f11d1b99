import { sql } from 'kysely'
import { addDays, startOfShopDay } from '@shared/calendar'
import {
  type BestSeller,
  type CourierTally,
  type Period,
  salesFigures,
  type SalesReport,
  type Tally,
} from '@shared/reports'
import { totalLessRefunds } from '../platform/database/migrations/customer-totals'
import { groupBy } from '../platform/database/rows'
import type { Condition } from '../platform/database/search'
import type { Db } from '../platform/database/tables'
import { isInFigure, parcelEnds } from './figures'
import { spansOf } from './spans'

const citiesNamed = 50
const bestSellersNamed = 10

const isPlacedIn = ({ from, to }: Period): Condition =>
  sql`orders."createdAt" >= ${startOfShopDay(from)} and orders."createdAt" < ${startOfShopDay(addDays(to, 1))}`

const tallyColumns = sql.join([
  ...salesFigures.map((figure) => sql`count(*) filter (where ${isInFigure(figure)}) as ${sql.id(figure)}`),
  sql`coalesce(sum(${sql.raw(totalLessRefunds)}) filter (where ${isInFigure('sold')}), 0) as "salesCentimes"`,
])

function sumOf(tallies: Tally[]): Tally {
  const sum = { placed: 0, sold: 0, confirmed: 0, dropped: 0, delivered: 0, refused: 0, salesCentimes: 0 }
  for (const tally of tallies) {
    for (const field of [...salesFigures, 'salesCentimes'] as const) sum[field] += tally[field]
  }
  return sum
}

type CityTally = Tally & { key: string; name: string }

async function tallyByCity(db: Db, span: Period): Promise<CityTally[]> {
  const { rows } = await sql<CityTally>`
    select "cityKey" as key, min(city) as name, ${tallyColumns}
    from orders where ${isPlacedIn(span)} group by "cityKey"`.execute(db)
  return rows
}

function busiestCities(tallies: CityTally[]): SalesReport['cities'] {
  return [...groupBy(tallies, ({ key }) => key).values()]
    .map((parts) => ({ name: parts[0]?.name ?? '', ...sumOf(parts) }))
    .filter(({ name, placed }) => name !== '' && placed > 0)
    .sort((a, b) => b.placed - a.placed || a.name.localeCompare(b.name))
    .slice(0, citiesNamed)
}

async function tallyByCourier(db: Db, period: Period): Promise<CourierTally[]> {
  const ordersIn = (state: Condition) => sql`count(distinct orders.seq) filter (where ${state})`
  const { rows } = await sql<CourierTally>`
    select tally.*, name from (
      select "courierId" as id, count(distinct orders.seq) as carried,
        ${ordersIn(parcelEnds.deliveredBy)} as delivered, ${ordersIn(parcelEnds.refusedWith)} as refused
      from orders cross join parcels
      where ${isPlacedIn(period)} and "orderId" = orders.id and "isDeleted" = 0
      group by "courierId") as tally
    join couriers on couriers.id = tally.id
    order by carried desc, "nameKey"`.execute(db)
  return rows
}

async function readBestSellers(db: Db, period: Period): Promise<BestSeller[]> {
  const isSold = sql`${isPlacedIn(period)} and ${isInFigure('sold')}`
  const { rows } = await sql<BestSeller>`
    select best.*, title as name from (
      select "productId" as id, sum(quantity) as units, count(distinct seq) as orders,
        sum(quantity * "unitCentimes") as "salesCentimes"
      from (
        select orders.seq, "productId", quantity, "unitCentimes"
        from orders cross join "orderLines" where ${isSold} and "orderId" = orders.id
        union all
        select orders.seq, line."productId", -(restocked + "writtenOff"), "unitCentimes"
        from orders cross join returns cross join "returnLines" cross join "orderLines" as line
        where ${isSold} and returns."orderId" = orders.id and returns."isDeleted" = 0
          and "returnId" = returns.id and line."orderId" = orders.id and line.id = "lineId") as kept
      group by "productId" having sum(quantity) > 0 order by 2 desc, 4 desc, 1 limit ${bestSellersNamed}) as best
    join products on products.id = best.id
    order by units desc, "salesCentimes" desc, best.id`.execute(db)
  return rows
}

export async function readSalesReport(db: Db, period: Period): Promise<SalesReport> {
  const spans: SalesReport['spans'] = []
  const cities: CityTally[] = []
  // Span by span, because only the calendar knows where a shop day begins. One pass gives the cities too.
  for (const span of spansOf(period)) {
    const tallies = await tallyByCity(db, span)
    spans.push({ ...span, ...sumOf(tallies) })
    cities.push(...tallies)
  }
  return {
    total: sumOf(spans),
    spans,
    cities: busiestCities(cities),
    couriers: await tallyByCourier(db, period),
    bestSellers: await readBestSellers(db, period),
  }
}
