/** Parcels, hand-overs and statements, as lists and on the wire. */
import { type Selectable, sql } from 'kysely'
import type { WireHandOver, WireParcel, WireStatement } from '@shared/contract/couriers'
import type { User } from '@shared/models'
import { toDirhams } from '@shared/money'
import { parcelStates, trackingKeyOf } from '@shared/parcels'
import { can } from '@shared/roles'
import { sumOf } from '@shared/vat'
import { groupBy } from '../platform/database/rows'
import type { Condition } from '../platform/database/search'
import { readSet } from '../platform/database/sets'
import type { Db, Tables } from '../platform/database/tables'
import { choiceFilter, idFilter, recordFilters, timeFilter, yesNoFilter } from '../platform/lists/filters'
import { type List, notDeleted } from '../platform/lists/list'
import { courierNamer } from './couriers'
import type { ParcelRow } from './standing'

function searchParcels(keyword: string): Condition {
  const key = trackingKeyOf(keyword)
  const number = /^\d{1,9}$/.test(key) ? Number(key) : 0
  return sql`("trackingKey" like ${`%${key}%`} or "orderId" in (select id from orders where number = ${number}))`
}

export const parcelList: List<'parcels'> = {
  table: 'parcels',
  subject: 'parcel',
  always: notDeleted,
  search: searchParcels,
  sorts: { owedCentimes: 'owedCentimes', owedSince: 'owedSince', dueCentimes: 'dueCentimes' },
  filters: {
    ...recordFilters,
    courierId: idFilter('courierId'),
    order: idFilter('orderId'),
    handOver: idFilter('handOverId'),
    statement: (request) =>
      sql`id in (select "parcelId" from "statementLines" where ${notDeleted} and ${idFilter('statementId')(request)})`,
    state: choiceFilter('state', parcelStates),
    isOwed: yesNoFilter(sql`"owedSince" is not null`),
    owedSince: timeFilter('owedSince'),
  },
}

export async function writeParcels(db: Db, rows: ParcelRow[], viewer: User): Promise<WireParcel[]> {
  const courierOf = await courierNamer(db)
  const columns = ['id', 'number', 'paidAt', 'customerName', 'addressPhone', 'city'] as const
  const found = await readSet(db, 'orders', columns, {
    key: 'id',
    values: rows.map(({ orderId }) => orderId),
  })
  const orders = new Map(found.map((order) => [order.id, order]))
  return rows.flatMap((row) => {
    const { id, createdAt, updatedAt, trackingNumber, state, owedSince, settledAt } = row
    const order = orders.get(row.orderId)
    if (!order) return []
    return {
      _id: id,
      createdAt,
      updatedAt,
      order: { _id: order.id, number: order.number, isPaid: order.paidAt !== null },
      name: order.customerName,
      phone: order.addressPhone,
      city: order.city,
      courier: courierOf(row.courierId),
      trackingNumber,
      state,
      due: toDirhams(row.dueCentimes),
      collected: toDirhams(row.collectedCentimes),
      writtenOff: toDirhams(row.writtenOffCentimes),
      fee: can(viewer.role, 'seeCosts') ? toDirhams(row.feeCentimes) : undefined,
      owed: toDirhams(row.owedCentimes),
      owedSince,
      settledAt,
    }
  })
}

const batchList = {
  subject: 'parcel',
  sorts: {},
  filters: { ...recordFilters, courierId: idFilter('courierId') },
} as const

/** One that has been undone has nothing left in it, and is not listed. */
export const handOverList: List<'handOvers'> = {
  ...batchList,
  table: 'handOvers',
  always: sql`exists (select 1 from parcels where "handOverId" = "handOvers".id and ${notDeleted})`,
}

export const statementList: List<'statements'> = {
  ...batchList,
  table: 'statements',
  always: sql`exists (select 1 from "statementLines" where "statementId" = statements.id and ${notDeleted})`,
}

export async function writeHandOvers(
  db: Db,
  rows: Selectable<Tables['handOvers']>[],
): Promise<WireHandOver[]> {
  const courierOf = await courierNamer(db)
  const among = { key: 'handOverId', values: rows.map(({ id }) => id), where: notDeleted } as const
  const parcelsOf = groupBy(
    await readSet(db, 'parcels', ['handOverId', 'dueCentimes'], among),
    (row) => row.handOverId,
  )
  return rows.map(({ id, createdAt, updatedAt, courierId, actorName }) => {
    const parcels = parcelsOf.get(id) ?? []
    const due = toDirhams(sumOf(parcels, (parcel) => parcel.dueCentimes))
    return {
      _id: id,
      createdAt,
      updatedAt,
      courier: courierOf(courierId),
      by: actorName,
      parcels: parcels.length,
      due,
    }
  })
}

export async function writeStatements(
  db: Db,
  rows: Selectable<Tables['statements']>[],
): Promise<WireStatement[]> {
  const courierOf = await courierNamer(db)
  const among = { key: 'statementId', values: rows.map(({ id }) => id), where: notDeleted } as const
  const all = await readSet(db, 'statementLines', ['statementId', 'collectedCentimes', 'feeCentimes'], among)
  const linesOf = groupBy(all, (line) => line.statementId)
  return rows.map(({ id, createdAt, updatedAt, courierId, actorName, fileName }) => {
    const lines = linesOf.get(id) ?? []
    return {
      _id: id,
      createdAt,
      updatedAt,
      courier: courierOf(courierId),
      by: actorName,
      fileName,
      lines: lines.length,
      collected: toDirhams(sumOf(lines, (line) => line.collectedCentimes)),
      fees: toDirhams(sumOf(lines, (line) => line.feeCentimes)),
    }
  })
}
