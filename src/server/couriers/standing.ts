/** Where a parcel stands and what is owed for it. It follows from the order and the lines, and is never set by hand. */
import type { Selectable } from 'kysely'
import { startOfShopDay } from '@shared/calendar'
import type { Order } from '@shared/models'
import type { ParcelState } from '@shared/parcels'
import { sumOf } from '@shared/vat'
import type { Change } from '../activity/change'
import type { Db, Tables } from '../platform/database/tables'
import { Refusal } from '../platform/refusal'

export type ParcelRow = Selectable<Tables['parcels']>
export type LineRow = Selectable<Tables['statementLines']>
export type Carried = Pick<Order, 'number' | 'status' | 'totalCentimes' | 'paidAt' | 'deliveredAt'> & {
  parcelId: string | null
}

type Parcel = Pick<ParcelRow, 'id' | 'createdAt' | 'dueCentimes'>
export type Line = Omit<LineRow, 'seq' | 'isDeleted' | 'parcelId' | 'statementId'>

/** A parcel's amount is the total less what was paid to the shop on the way, and that holds for the next trip too. */
export function leftToCollect(
  order: Pick<Carried, 'paidAt' | 'totalCentimes'>,
  parcel?: { dueCentimes: number | null },
): number {
  return order.paidAt ? 0 : (parcel?.dueCentimes ?? order.totalCentimes)
}

function stateOf(parcel: Parcel, order: Carried): ParcelState {
  if (order.parcelId !== parcel.id) return 'back'
  if (order.deliveredAt) return 'delivered'
  if (order.status === 'shipped') return 'out'
  return order.status === 'refused' ? 'refused' : 'back'
}

/** A statement tells of a delivery days after it. The debt is as old as the delivery. */
function deliveryTime(parcel: Parcel, deliveredAt: string, lines: Line[]): string {
  const told = lines.flatMap(({ outcome, day }) =>
    outcome === 'delivered' && day ? startOfShopDay(day) : [],
  )
  const [earliest = deliveredAt] = [...told, deliveredAt].sort()
  return earliest < parcel.createdAt ? parcel.createdAt : earliest
}

/** The order's `paidAt` has no say: marking it paid by hand brings no cash from the courier. */
export function standingOf(parcel: Parcel, order: Carried, lines: Line[]) {
  const state = stateOf(parcel, order)
  const deliveredAt = state === 'delivered' ? order.deliveredAt : null
  const collectedCentimes = sumOf(lines, (line) => line.collectedCentimes)
  const writtenOffCentimes = sumOf(lines, (line) => line.writtenOffCentimes)
  const owedCentimes = deliveredAt
    ? Math.max(0, parcel.dueCentimes - collectedCentimes - writtenOffCentimes)
    : 0
  return {
    state,
    collectedCentimes,
    feeCentimes: sumOf(lines, (line) => line.feeCentimes),
    writtenOffCentimes,
    owedCentimes,
    owedSince: deliveredAt && owedCentimes > 0 ? deliveryTime(parcel, deliveredAt, lines) : null,
    settledAt: deliveredAt && owedCentimes === 0 ? (lines.at(-1)?.createdAt ?? deliveredAt) : null,
  }
}

export const standingLines = (db: Db, parcelId: string): Promise<LineRow[]> =>
  db
    .selectFrom('statementLines')
    .selectAll()
    .where('parcelId', '=', parcelId)
    .where('isDeleted', '=', 0)
    .orderBy('seq')
    .execute()

export const readCarried = (db: Db, orderId: string): Promise<Carried> =>
  db
    .selectFrom('orders')
    .select(['number', 'status', 'totalCentimes', 'paidAt', 'deliveredAt', 'parcelId'])
    .where('id', '=', orderId)
    .executeTakeFirstOrThrow()

export const cashRecorded = ({ number }: Pick<Order, 'number'>): Refusal =>
  new Refusal('cash-recorded', `Order #${number} must agree with what is recorded from its courier`, {
    number,
  })

export const withCourier = ({ number }: Pick<Order, 'number'>): Refusal =>
  new Refusal('with-courier', `Order #${number} is with a courier. Undo its hand-over first`, { number })

/** Stores the parcel's standing, and refuses a change after which the order would contradict the courier's cash. */
export async function settleParcel({ tx, now }: Change, parcel: ParcelRow, order: Carried): Promise<void> {
  const isPrepaid = order.parcelId === parcel.id && parcel.dueCentimes === 0 && order.totalCentimes > 0
  if (isPrepaid && !order.paidAt) throw withCourier(order)
  const lines = await standingLines(tx, parcel.id)
  const standing = standingOf(parcel, order, lines)
  const isToldDelivered = lines.some(({ outcome }) => outcome === 'delivered')
  const isPaidUp = standing.settledAt !== null && parcel.dueCentimes > 0
  if (isToldDelivered && (standing.state !== 'delivered' || (isPaidUp && !order.paidAt)))
    throw cashRecorded(order)
  await tx
    .updateTable('parcels')
    .set({ ...standing, updatedAt: now })
    .where('id', '=', parcel.id)
    .execute()
}
