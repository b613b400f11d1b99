import { shopDay } from '@shared/calendar'
import type { Db } from '../platform/database/tables'
import type { NamedSheet } from '../sheets/write-xlsx'
import type { Period } from './period'
import { sheetOf, type Words } from './sheet-of'

/** The lines of couriers' statements that were recorded in the period, and what staff settled by hand. */
export function readCourierLines(db: Db, { from, until }: Period) {
  return db
    .selectFrom('statementLines as line')
    .innerJoin('parcels', 'parcels.id', 'line.parcelId')
    .innerJoin('couriers', 'couriers.id', 'parcels.courierId')
    .innerJoin('orders', 'orders.id', 'parcels.orderId')
    .leftJoin('statements', 'statements.id', 'line.statementId')
    .select(['line.createdAt', 'line.collectedCentimes', 'line.feeCentimes', 'line.writtenOffCentimes'])
    .select(['couriers.name', 'parcels.trackingNumber', 'orders.number', 'statements.fileName'])
    .where('line.isDeleted', '=', 0)
    .where('line.createdAt', '>=', from)
    .where('line.createdAt', '<', until)
    .orderBy('line.seq')
    .execute()
}

export type CourierLine = Awaited<ReturnType<typeof readCourierLines>>[number]

export function courierSheet(lines: CourierLine[], { sheets, columns }: Words): NamedSheet {
  return sheetOf(sheets.couriers, lines, [
    [columns.day, 'day', ({ createdAt }) => shopDay(createdAt)],
    [columns.courier, 'text', ({ name }) => name],
    [columns.tracking, 'code', ({ trackingNumber }) => trackingNumber],
    [columns.order, 'count', ({ number }) => number],
    [columns.collected, 'money', (line) => line.collectedCentimes],
    [columns.fee, 'money', (line) => line.feeCentimes],
    [columns.writtenOff, 'money', (line) => line.writtenOffCentimes],
    [columns.statement, 'text', ({ fileName }) => fileName, 30],
  ])
}
