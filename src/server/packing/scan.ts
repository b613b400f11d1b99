import { orderNumberIn } from '@shared/barcodes'
import type { WireScanAnswer } from '@shared/contract/warehouse'
import { ordersTrackedAs } from '../couriers/order-filters'
import type { Db } from '../platform/database/tables'
import { productsCoded, readLevels } from '../stock/levels'
import { readOrderGoods } from './order-goods'

/** By a label's tracking number, or a slip's order number. */
async function ordersCoded(db: Db, code: string): Promise<string[]> {
  const ids = await ordersTrackedAs(db, code)
  const number = orderNumberIn(code)
  if (ids.length > 0 || number === null) return [...new Set(ids)]
  const orders = await db.selectFrom('orders').select('id').where('number', '=', number).execute()
  return orders.map(({ id }) => id)
}

/** What the first reading that means anything stands for. */
export async function identify(db: Db, readings: string[]): Promise<WireScanAnswer> {
  for (const code of readings) {
    const orderIds = await ordersCoded(db, code)
    const products = await readLevels(db, await productsCoded(db, code))
    if (orderIds.length + products.length === 0) continue
    return { orders: await Promise.all(orderIds.map((id) => readOrderGoods(db, id))), products }
  }
  return { orders: [], products: [] }
}
