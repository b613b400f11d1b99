import type { CallProgress, OrderCall } from '@shared/calls'
import type { WireCallTurn } from '@shared/contract/calls'
import { customerIdOf } from '@shared/customers'
import type { Order } from '@shared/models'
import { normalisePhone } from '@shared/phone'
import { loadLive } from '../activity/records'
import { findCustomer, writeCustomer } from '../customers/customers'
import { readOrder } from '../orders/order-queries'
import type { Db } from '../platform/database/tables'
import { hourMs } from '../platform/time'
import { writeOrder } from '../wire/answers'
import { callKind } from './call-kind'
import { readQueue } from './queue'

const duplicateWithinMs = 7 * 24 * hourMs
const duplicatesNamed = 3

/** The same phone or account ordered one of the same products within a week, and that order still stands. */
function findDuplicates(db: Db, order: Order, phone: string | null): Promise<OrderCall['duplicates']> {
  const placedMs = Date.parse(order.createdAt)
  const sameBuyer = db
    .selectFrom('orders')
    .select('seq')
    .where((row) => row.or([row('phoneKey', '=', phone), row('customerId', '=', order.customer.id)]))
  return db
    .selectFrom('orders')
    .select(['id', 'number', 'status', 'createdAt'])
    .where('seq', 'in', sameBuyer)
    .where('id', '!=', order.id)
    .where('status', 'not in', ['cancelled', 'returned'])
    .where('createdAt', '>', new Date(placedMs - duplicateWithinMs).toISOString())
    .where('createdAt', '<', new Date(placedMs + duplicateWithinMs).toISOString())
    .where(({ exists, selectFrom }) =>
      exists(
        selectFrom('orderLines')
          .select('position')
          .whereRef('orderId', '=', 'orders.id')
          .where(
            'productId',
            'in',
            order.lines.map((line) => line.productId),
          ),
      ),
    )
    .orderBy('seq', 'desc')
    .limit(duplicatesNamed)
    .execute()
}

export async function readProgress(db: Db, orderId: string): Promise<CallProgress> {
  const { attempts, callAt, isPromised, note } = await loadLive(db, callKind, orderId)
  return { attempts, callAt, isPromised, note }
}

async function readCall(db: Db, orderId: string): Promise<WireCallTurn['call']> {
  const order = await readOrder(db, orderId, null)
  const phone = normalisePhone(order.address.phone)
  const customer = phone && (await findCustomer(db, customerIdOf(phone)))
  return {
    ...(await readProgress(db, orderId)),
    order: writeOrder(order),
    customer: customer ? writeCustomer(customer) : null,
    duplicates: await findDuplicates(db, order, phone),
  }
}

/** All that the call page shows, for the order that a seat now holds. */
export async function readTurn(db: Db, orderId: string | undefined): Promise<WireCallTurn> {
  return {
    call: orderId ? await readCall(db, orderId) : null,
    queue: await readQueue(db, new Date().toISOString()),
  }
}
