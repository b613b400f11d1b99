import { setImmediate } from 'node:timers/promises'
import { sql } from 'kysely'
import { groupBy } from '@shared/group-by'
import { type CourierTally, type Period, salesFigures, type SalesReport, type Tally } from '@shared/reports'
import { totalLessRefunds } from '../platform/database/migrations/customer-totals'
import type { Condition } from '../platform/database/search'
import { isAnyOf } from '../platform/database/sets'
import type { Db } from '../platform/database/tables'
import { readBestSellers } from './best-sellers'
import { isInFigure, parcelEnds } from './figures'
import { isWithin, spansOf } from './spans'

const citiesNamed = 50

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

async function citiesOf(db: Db, period: Period): Promise<string[]> {
  const rows = await db
    .selectFrom('orders')
    .select('cityKey')
    .distinct()
    .where(isWithin('createdAt', period))
    .execute()
  return rows.map(({ cityKey }) => cityKey)
}

/** Told the cities, the database reads the orders city by city and need not sort them. */
async function tallyByCity(db: Db, span: Period, cityKeys: string[]): Promise<CityTally[]> {
  const { rows } = await sql<CityTally>`
    select "cityKey" as key, min(city) as name, ${tallyColumns} from orders
    where ${isAnyOf('cityKey', cityKeys)} and ${isWithin('createdAt', span)} group by "cityKey"`.execute(db)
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
  const couriers = await db.selectFrom('couriers').select(['id', 'name']).orderBy('nameKey').execute()
  const anyParcel = (end: Condition) => sql`max(case when ${end} then 1 end)`
  const tallies: CourierTally[] = []
  for (const courier of couriers) {
    // An order that went twice with one courier counts once.
    const { rows } = await sql<Omit<CourierTally, 'id' | 'name'>>`
      select count(*) as carried, count(delivered) as delivered, count(refused) as refused from (
        select ${anyParcel(parcelEnds.deliveredBy)} as delivered, ${anyParcel(parcelEnds.refusedWith)} as refused
        from parcels where "courierId" = ${courier.id} and "isDeleted" = 0 and ${isWithin('orderedAt', period)}
        group by "orderedAt", "orderId") as orders`.execute(db)
    if (rows[0]?.carried) tallies.push({ ...courier, ...rows[0] })
    await setImmediate()
  }
  return tallies.sort((a, b) => b.carried - a.carried)
}

export async function readSalesReport(db: Db, period: Period): Promise<SalesReport> {
  const spans: SalesReport['spans'] = []
  const cities: CityTally[] = []
  const cityKeys = await citiesOf(db, period)
  // Span by span, because only the calendar knows where a shop day begins. One pass gives the cities too.
  for (const span of spansOf(period)) {
    const tallies = await tallyByCity(db, span, cityKeys)
    spans.push({ ...span, ...sumOf(tallies) })
    cities.push(...tallies)
    // SQLite's driver blocks, and a large shop's report takes a second: other requests get their turn.
    await setImmediate()
  }
  return {
    total: sumOf(spans),
    spans,
    cities: busiestCities(cities),
    couriers: await tallyByCourier(db, period),
    bestSellers: await readBestSellers(db, period),
  }
}
