/** A card payment's record. Order steps read it too, so it knows nothing of them. */
import type { Selectable } from 'kysely'
import type { CardState } from '@shared/models'
import type { Change } from '../activity/change'
import { prepared, type Slots } from '../platform/database/prepared'
import type { Db, Tables } from '../platform/database/tables'
import type { Notice } from './card-provider'

export type Payment = Selectable<Tables['payments']>
export type Paid = Extract<Notice, { kind: 'paid' }>

const pendingPayments = prepared((db, { shopperId }: Slots<{ shopperId: string }>) =>
  db.selectFrom('payments').selectAll().where('state', '=', 'pending').where('shopperId', '=', shopperId),
)

/** A shopper has one at most. */
export async function findPendingPayment(db: Db, shopperId: string): Promise<Payment | undefined> {
  const [payment] = await pendingPayments(db, { shopperId })
  return payment
}

export const findPayment = (
  db: Db,
  column: 'token' | 'orderId',
  value: string,
): Promise<Payment | undefined> =>
  db.selectFrom('payments').selectAll().where(column, '=', value).executeTakeFirst()

/** A payment cannot be taken back to an earlier state, so an activity that holds this entry has no undo. */
export async function setPaymentState(
  { tx, entries }: Change,
  payment: Payment,
  state: CardState,
  paid?: Paid,
): Promise<void> {
  const { number } = await tx
    .selectFrom('orders')
    .select('number')
    .where('id', '=', payment.orderId)
    .executeTakeFirstOrThrow()
  await tx
    .updateTable('payments')
    .set({ state, reference: paid?.reference, receivedCentimes: paid?.amountCentimes })
    .where('token', '=', payment.token)
    .execute()
  entries.push({
    entity: 'order',
    recordId: payment.orderId,
    label: `#${number}`,
    kind: 'update',
    before: { cardState: payment.state },
    after: { cardState: state },
    isUndoable: false,
  })
}
