/** Parcels, hand-overs and statements, as lists and on the wire. */
import { type Selectable, sql } from 'kysely'
import type { WireHandOver, WireParcel, WireStatement } from '@shared/contract/couriers'
import type { User } from '@shared/models'
import { toDirhams } from '@shared/money'
import { parcelStates, trackingKeyOf } from '@shared/parcels'
import { can } from '@shared/roles'
import { allOf, type Condition, isSelectedBy } from '../platform/database/search'
import { isAnyOf, readSet } from '../platform/database/sets'
import type { Db, Tables } from '../platform/database/tables'
import { choiceFilter, idFilter, recordFilters, timeFilter, yesNoFilter } from '../platform/lists/filters'
import { type List, notDeleted } from '../platform/lists/list'
import { courierNamer } from './couriers'
import type { ParcelRow } from './standing'

function searchParcels(keyword: string, db: Db): Promise<Condition> {
  const key = trackingKeyOf(keyword)
  const number = /^\d{1,9}$/.test(key) ? Number(key) : 0
  const isTracked = sql`"trackingKey" like ${`%${key}%`}`
  const seqs = sql`
    select seq from parcels where ${notDeleted} and ${isTracked}
    union all
    select seq from parcels where "orderId" in (select id from orders where number = ${number}) and not ${isTracked}`
  return isSelectedBy(db, 'parcels', seqs)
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

/** One that has been undone has nothing left in it, and is not listed. Only those that lost a row are looked into. */
function hasRowsLeft(table: 'handOvers' | 'statements', rows: keyof Tables, column: string): Condition {
  const [source, batch] = [sql.id(rows), sql.id(column)]
  return sql`(id not in (select ${batch} from ${source} where "isDeleted" = 1 and ${batch} is not null)
    or exists (select 1 from ${source} where ${batch} = ${sql.id(table)}.id and ${notDeleted}))`
}

export const handOverList: List<'handOvers'> = {
  ...batchList,
  table: 'handOvers',
  always: hasRowsLeft('handOvers', 'parcels', 'handOverId'),
}

export const statementList: List<'statements'> = {
  ...batchList,
  table: 'statements',
  always: hasRowsLeft('statements', 'statementLines', 'statementId'),
}

const idsOf = (rows: { id: string }[]): string[] => rows.map(({ id }) => id)

export async function writeHandOvers(
  db: Db,
  rows: Selectable<Tables['handOvers']>[],
): Promise<WireHandOver[]> {
  const courierOf = await courierNamer(db)
  const sums = await db
    .selectFrom('parcels')
    .select([
      'handOverId',
      db.fn.countAll<number>().as('parcels'),
      db.fn.sum<number>('dueCentimes').as('due'),
    ])
    .where(allOf([notDeleted, isAnyOf('handOverId', idsOf(rows))]))
    .groupBy('handOverId')
    .execute()
  return rows.map(({ id, createdAt, updatedAt, courierId, actorName }) => {
    const { parcels = 0, due = 0 } = sums.find(({ handOverId }) => handOverId === id) ?? {}
    return {
      _id: id,
      createdAt,
      updatedAt,
      courier: courierOf(courierId),
      by: actorName,
      parcels,
      due: toDirhams(due),
    }
  })
}

export async function writeStatements(
  db: Db,
  rows: Selectable<Tables['statements']>[],
): Promise<WireStatement[]> {
  const courierOf = await courierNamer(db)
  const sums = await db
    .selectFrom('statementLines')
    .select(['statementId', db.fn.countAll<number>().as('lines')])
    .select([
      db.fn.sum<number>('collectedCentimes').as('collected'),
      db.fn.sum<number>('feeCentimes').as('fees'),
    ])
    .where(allOf([notDeleted, isAnyOf('statementId', idsOf(rows))]))
    .groupBy('statementId')
    .execute()
  return rows.map(({ id, createdAt, updatedAt, courierId, actorName, fileName }) => {
    const { lines = 0, collected = 0, fees = 0 } = sums.find(({ statementId }) => statementId === id) ?? {}
    return {
      _id: id,
      createdAt,
      updatedAt,
      courier: courierOf(courierId),
      by: actorName,
      fileName,
      lines,
      collected: toDirhams(collected),
      fees: toDirhams(fees),
    }
  })
}
