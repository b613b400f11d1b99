/** Parcels follow their order, whether it moves by a step or by an undo. */
import { sql } from 'kysely'
import type { Change } from '../activity/change'
import type { Db } from '../platform/database/tables'
import { Refusal } from '../platform/refusal'
import {
  type Carried,
  cashRecorded,
  leftToCollect,
  type ParcelRow,
  settleParcel,
  standingLines,
  withCourier,
} from './standing'

export async function checkTrackingIsFree(
  db: Db,
  parcel: Pick<ParcelRow, 'id' | 'courierId' | 'trackingNumber' | 'trackingKey'>,
): Promise<void> {
  const other = await db
    .selectFrom('parcels')
    .innerJoin('orders', 'orders.id', 'parcels.orderId')
    .select('orders.number')
    .where('trackingKey', '=', parcel.trackingKey)
    .where('courierId', '=', parcel.courierId)
    .where('parcels.isDeleted', '=', sql.lit(0))
    .where('parcels.id', '!=', parcel.id)
    .executeTakeFirst()
  if (!other) return
  const { trackingNumber } = parcel
  const message = `This courier already has the tracking number ${trackingNumber}, for order #${other.number}`
  throw new Refusal('tracking-taken', message, { trackingNumber, number: other.number })
}

async function takeBack(
  { tx }: Change,
  parcel: ParcelRow,
  order: Carried,
  earlier?: ParcelRow,
): Promise<void> {
  const hasDeposit = parcel.dueCentimes < leftToCollect(order, earlier)
  if (hasDeposit || (await standingLines(tx, parcel.id)).length > 0) throw cashRecorded(order)
  await tx.updateTable('parcels').set({ isDeleted: 1 }).where('id', '=', parcel.id).execute()
}

async function sendOut(
  { tx }: Change,
  parcel: ParcelRow,
  order: Carried,
  earlier?: ParcelRow,
): Promise<void> {
  const courier = await tx
    .selectFrom('couriers')
    .select(['name', 'isDeleted'])
    .where('id', '=', parcel.courierId)
    .executeTakeFirstOrThrow()
  if (courier.isDeleted) throw new Refusal('not-found', `The courier "${courier.name}" has been deleted`)
  await checkTrackingIsFree(tx, parcel)
  // Worked out here because the order may have been edited or paid between an undo and its redo.
  parcel.dueCentimes = leftToCollect(order, earlier)
  await tx
    .updateTable('parcels')
    .set({ isDeleted: 0, dueCentimes: parcel.dueCentimes })
    .where('id', '=', parcel.id)
    .execute()
}

/** A parcel stands for as long as its order names it or a later one. */
export async function followOrder(
  change: Change,
  orderId: string,
  before: Carried,
  after: Carried,
): Promise<void> {
  if (!before.parcelId && !after.parcelId) return
  const parcels = await change.tx.selectFrom('parcels').selectAll().where('orderId', '=', orderId).execute()
  const [previous, current] = [before, after].map((order) => parcels.find(({ id }) => id === order.parcelId))
  if (current && ['new', 'confirmed', 'packed', 'cancelled'].includes(after.status)) throw withCourier(after)

  if (previous && previous.seq > (current?.seq ?? 0)) await takeBack(change, previous, after, current)
  if (current?.isDeleted) await sendOut(change, current, after, previous)
  for (const parcel of new Set([previous, current])) if (parcel) await settleParcel(change, parcel, after)
}
