import type { Order } from '@shared/models'
import { type OrderReturn, unitsBack } from '@shared/returns'
import type { Units } from '@shared/vat'
import { leftToCollect } from '../couriers/standing'
import type { Db } from '../platform/database/tables'

/** The returns that stand, oldest first. */
export async function returnsOf(db: Db, orderId: string): Promise<OrderReturn[]> {
  const returns = await db
    .selectFrom('returns')
    .select(['id', 'createdAt', 'refundCentimes', 'note'])
    .where('orderId', '=', orderId)
    .where('isDeleted', '=', 0)
    .orderBy('seq')
    .execute()
  const found: OrderReturn[] = []
  for (const one of returns) found.push({ ...one, lines: await linesOfReturn(db, one.id) })
  return found
}

export function linesOfReturn(db: Db, returnId: string): Promise<OrderReturn['lines']> {
  return db
    .selectFrom('returnLines')
    .select(['lineId', 'restocked', 'writtenOff'])
    .where('returnId', '=', returnId)
    .orderBy('lineId')
    .execute()
}

/** Restocked or written off, by the id of the order's line. */
export const returnedUnits = async (db: Db, orderId: string): Promise<Units> =>
  unitsBack(await returnsOf(db, orderId))

type Payment = Pick<Order, 'id' | 'paidAt' | 'deliveredAt' | 'paymentMethod' | 'totalCentimes'>

/** What left the customer's pocket. Cash is paid at the door, weeks before the courier hands it over. */
export async function paidByCustomer(db: Db, order: Payment): Promise<number> {
  if (order.paymentMethod !== 'cash') return order.paidAt ? order.totalCentimes : 0
  const parcel = await db
    .selectFrom('orders')
    .innerJoin('parcels', 'parcels.id', 'orders.parcelId')
    .select(['dueCentimes', 'collectedCentimes'])
    .where('orders.id', '=', order.id)
    .executeTakeFirst()
  if (order.deliveredAt === null) return order.totalCentimes - leftToCollect(order, parcel)
  // Until a statement says how much the courier took, it is the amount on the label.
  const shortCentimes = parcel?.collectedCentimes ? parcel.dueCentimes - parcel.collectedCentimes : 0
  return order.totalCentimes - Math.max(0, shortCentimes)
}
