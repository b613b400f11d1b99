import { sql } from 'kysely'
import type { WireSelection } from '@shared/contract/common'
import type { InvoicingPlan } from '@shared/contract/invoices'
import { isRestocked } from '@shared/order-status'
import { orderList } from '../orders/order-queries'
import { isAnyOf } from '../platform/database/sets'
import type { Db } from '../platform/database/tables'
import { selectedIds } from '../platform/lists/selection'

/** Which of the selected orders would get an invoice, oldest first. */
export async function planInvoicing(
  db: Db,
  selection: WireSelection,
): Promise<{ orderIds: string[]; plan: InvoicingPlan }> {
  const orders = await db
    .selectFrom('orders')
    .select([
      'id',
      'status',
      sql`exists (select 1 from invoices where "orderId" = orders.id)`.as('isInvoiced'),
      sql`exists (select 1 from payments where "orderId" = orders.id and state = 'pending')`.as('isOnHold'),
    ])
    .where(isAnyOf('id', await selectedIds(db, orderList, selection)))
    .orderBy('number')
    .execute()
  const uninvoiced = orders.filter(({ isInvoiced }) => !isInvoiced)
  const due = uninvoiced.filter(({ status, isOnHold }) => !isRestocked(status) && !isOnHold)
  return {
    orderIds: due.map(({ id }) => id),
    plan: {
      toIssue: due.length,
      invoiced: orders.length - uninvoiced.length,
      skipped: uninvoiced.length - due.length,
    },
  }
}
