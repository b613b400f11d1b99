import type { WireShipment } from '@shared/contract/papers'
import { toDirhams } from '@shared/money'
import { leftToCollect } from '../couriers/standing'
import { toOrders } from '../orders/order-queries'
import { isAnyOf } from '../platform/database/sets'
import type { Db } from '../platform/database/tables'
import { writeOrder } from '../wire/answers'

/** What slips and labels say of these orders, oldest first. */
export async function readShipments(db: Db, orderIds: string[]): Promise<WireShipment[]> {
  const rows = await db
    .selectFrom('orders')
    .selectAll()
    .where(isAnyOf('id', orderIds))
    .orderBy('number')
    .execute()
  const parcels = await db
    .selectFrom('orders')
    .innerJoin('parcels', 'parcels.id', 'orders.parcelId')
    .innerJoin('couriers', 'couriers.id', 'parcels.courierId')
    .select(['orderId', 'trackingNumber', 'dueCentimes', 'couriers.name as courier'])
    .where('orders.id', 'in', orderIds)
    .execute()
  const parcelOf = new Map(parcels.map((parcel) => [parcel.orderId, parcel]))

  return (await toOrders(db, rows)).map((order) => {
    const parcel = parcelOf.get(order.id)
    return {
      order: writeOrder(order),
      toCollect: toDirhams(leftToCollect(order, parcel)),
      parcel: parcel ? { courier: parcel.courier, trackingNumber: parcel.trackingNumber } : null,
    }
  })
}
