import { sql } from 'kysely'
import { orderNumberIn } from '@shared/barcodes'
import type { WireCandidate, WireNewHandOver } from '@shared/contract/couriers'
import { newId } from '@shared/ids'
import { toDirhams } from '@shared/money'
import { nextStatuses } from '@shared/order-status'
import { trackingKeyOf } from '@shared/parcels'
import type { Change } from '../activity/change'
import { loadLive, reviseRecord } from '../activity/records'
import { impossibleStep } from '../orders/impossible-step'
import { orderKind } from '../orders/order-kind'
import { setOrderStatus } from '../orders/steps'
import { recordEvent } from '../orders/timeline'
import { isAnyOf } from '../platform/database/sets'
import type { Db } from '../platform/database/tables'
import { courierKind } from './couriers'
import { ordersTrackedAs } from './order-filters'
import { type Carried, leftToCollect } from './standing'

/** An order that was marked shipped without a courier can still be given its parcel. */
const mayGo = ({ status, parcelId }: Pick<Carried, 'status' | 'parcelId'>): boolean =>
  status === 'shipped' ? parcelId === null : nextStatuses[status].includes('shipped')

/** A slip's `H1042`, a typed order number, or the tracking number on a label. */
export async function ordersCalled(db: Db, code: string): Promise<string[]> {
  const order = await db
    .selectFrom('orders')
    .select('id')
    .where('number', '=', orderNumberIn(code) ?? 0)
    .executeTakeFirst()
  return order ? [order.id] : ordersTrackedAs(db, code)
}

export async function readCandidates(db: Db, ids: string[]): Promise<WireCandidate[]> {
  const orders = await db
    .selectFrom('orders')
    .select(['id as _id', 'number', 'customerName as name', 'addressPhone as phone', 'city'])
    .select(['status', 'parcelId', 'paidAt', 'totalCentimes'])
    .select(sql<number | null>`(select "dueCentimes" from parcels where id = "parcelId")`.as('dueCentimes'))
    .select(
      sql<number>`exists (select 1 from payments where "orderId" = orders.id and state = 'pending')`.as(
        'isAwaitingCard',
      ),
    )
    .where(isAnyOf('id', ids))
    .orderBy('number')
    .execute()
  return orders.map(({ status, parcelId, paidAt, totalCentimes, dueCentimes, isAwaitingCard, ...same }) => {
    const byStatus = mayGo({ status, parcelId }) ? undefined : status
    return {
      ...same,
      due: toDirhams(leftToCollect({ paidAt, totalCentimes }, { dueCentimes })),
      obstacle: isAwaitingCard ? 'awaiting-card' : byStatus,
    }
  })
}

/** `H1042`, and `H1042-R2` for its second trip with this courier. */
async function makeTrackingNumber(
  db: Db,
  courierId: string,
  first: string,
  typed: Set<string>,
): Promise<string> {
  for (let trip = 1; ; trip += 1) {
    // The letter keeps order 1042's second trip from reading as order 10422.
    const made = trip === 1 ? first : `${first}-R${trip}`
    const key = trackingKeyOf(made)
    const taken = await db
      .selectFrom('parcels')
      .select('id')
      .where('trackingKey', '=', key)
      .where('courierId', '=', courierId)
      .where('isDeleted', '=', sql.lit(0))
      .executeTakeFirst()
    if (!taken && !typed.has(key)) return made
  }
}

/** Ships every order with this courier, or none. Gives the hand-over's id. */
export async function handOver(
  change: Change,
  { courier: courierId, parcels }: WireNewHandOver,
): Promise<string> {
  const { tx, now, actor } = change
  const courier = await loadLive(tx, courierKind, courierId)
  const stamps = { createdAt: now, updatedAt: now }
  const handOverId = newId()
  await tx
    .insertInto('handOvers')
    .values({ ...stamps, id: handOverId, courierId, actorName: actor?.name })
    .execute()
  const typed = new Set(parcels.map(({ trackingNumber = '' }) => trackingKeyOf(trackingNumber)))

  for (const { order: orderId, ...given } of parcels) {
    const order = await loadLive(tx, orderKind, orderId)
    const { number, status } = order
    if (!mayGo(order)) throw impossibleStep(order, 'handed over')
    const trackingNumber =
      given.trackingNumber ??
      (await makeTrackingNumber(tx, courierId, `${courier.trackingPrefix}${number}`, typed))
    const parcelId = newId()
    const sums = {
      dueCentimes: 0,
      collectedCentimes: 0,
      feeCentimes: 0,
      writtenOffCentimes: 0,
      owedCentimes: 0,
    }
    const tracking = { trackingNumber, trackingKey: trackingKeyOf(trackingNumber) }
    // It comes to stand when its order names it, as it does again at a redo.
    await tx
      .insertInto('parcels')
      .values({
        ...stamps,
        ...sums,
        ...tracking,
        id: parcelId,
        orderId,
        orderedAt: tx.selectFrom('orders').select('createdAt').where('id', '=', orderId),
        courierId,
        handOverId,
        state: 'out',
        isDeleted: 1,
      })
      .execute()
    if (status === 'shipped') await reviseRecord(change, orderKind, orderId, order, { parcelId })
    else await setOrderStatus(change, orderId, 'shipped', { parcelId })
    recordEvent(change, { id: orderId, number }, 'couriers.handedOver', {
      courier: courier.name,
      trackingNumber,
    })
  }
  return handOverId
}
