/** Takes a person out of the shop. Amounts, goods, dates and cities stay, and so does every issued invoice. */
import { customerIdOf } from '@shared/customers'
import { newId } from '@shared/ids'
import { normalisePhone } from '@shared/phone'
import type { Change } from '../activity/change'
import { keysOf, type OrderRow } from '../orders/order-rows'
import { isAnyOf } from '../platform/database/sets'
import type { Db } from '../platform/database/tables'
import { forgetAnswersAbout } from '../platform/http/idempotency'
import { Refusal } from '../platform/refusal'
import { refreshRating } from '../reviews/reviews'
import { changesTo, correctionsOf, forgetChanges, type PastChange, reviewsOnRecord } from './history'
import { distinct, idsOf, openOrdersOf, type Subject } from './subject'

const nobody = {
  customerName: '',
  customerEmail: '',
  customerPhone: null,
  addressDetails: '',
  addressPhone: '',
  postalCode: '',
  reasonNote: null,
}

const accountTables = [
  'sessions',
  'recoveries',
  'savedAddresses',
  'wishlistEntries',
  'carts',
  'idempotencyKeys',
] as const

/** The orders, with their returns and parcels: all are undone together, or not at all. */
async function recordsOfOrders(db: Db, orderIds: string[]): Promise<string[]> {
  const returns = await db.selectFrom('returns').select('id').where(isAnyOf('orderId', orderIds)).execute()
  const parcels = await db.selectFrom('parcels').select('id').where(isAnyOf('orderId', orderIds)).execute()
  return [...orderIds, ...idsOf(returns), ...idsOf(parcels)]
}

async function blankOrders({ tx, now }: Change, orders: OrderRow[]): Promise<void> {
  for (const order of orders) {
    const keys = keysOf({ ...order, ...nobody })
    await tx
      .updateTable('orders')
      .set({ ...nobody, ...keys, updatedAt: now })
      .where('id', '=', order.id)
      .execute()
  }
  const ofOrders = isAnyOf('orderId', idsOf(orders))
  const seqs = orders.map(({ seq }) => seq)
  await tx.updateTable('calls').set({ note: null }).where(isAnyOf('orderSeq', seqs)).execute()
  await tx.updateTable('returns').set({ note: null }).where(ofOrders).execute()
  await tx.updateTable('payments').set({ url: null }).where(ofOrders).execute()
  await tx.deleteFrom('callHolds').where(ofOrders).execute()
}

/** An order that staff entered keeps the number that they first typed as its customer's own. */
async function dropFirstNumber(tx: Db, orderIds: string[], phone: string): Promise<void> {
  const orders = await tx
    .selectFrom('orders')
    .selectAll()
    .where(isAnyOf('id', orderIds))
    .where('source', '!=', 'web')
    .where('customerPhone', '=', phone)
    .execute()
  for (const order of orders) {
    await tx
      .updateTable('orders')
      .set({ customerPhone: null, ...keysOf({ ...order, customerPhone: null }) })
      .where('id', '=', order.id)
      .execute()
  }
}

/** A number that was mistyped and corrected has left a customer behind too, under their name. */
function phonesEverUsed({ customer, orders }: Subject, history: PastChange[]): string[] {
  const corrected = history.map(({ before }) => before.addressPhone).filter((was) => typeof was === 'string')
  return distinct([
    customer?.phone,
    ...orders.map(({ phoneKey }) => phoneKey),
    ...corrected.map((phone) => normalisePhone(phone) ?? phone),
  ])
}

/** A number that other orders still go to stays a customer, under the name that those give it. */
async function removeCustomers(tx: Db, customerIds: string[]): Promise<void> {
  const removed = await tx
    .deleteFrom('customers')
    .where(isAnyOf('id', customerIds))
    .where('orderCount', '=', 0)
    .returning(['id', 'phone'])
    .execute()
  const phones = removed.map(({ phone }) => phone)
  await tx.deleteFrom('callHolds').where(isAnyOf('phone', phones)).execute()
  await forgetChanges(tx, await changesTo(tx, idsOf(removed)))

  await tx.updateTable('activityChanges').set({ label: '' }).where(isAnyOf('recordId', customerIds)).execute()
  // A customer's id is made of the phone number.
  for (const { id } of removed) {
    await tx.updateTable('activityChanges').set({ recordId: newId() }).where('recordId', '=', id).execute()
  }
}

async function removeAccount(tx: Db, accountId: string, reviews: Subject['reviews']): Promise<void> {
  const reviewIds = [...idsOf(reviews), ...(await reviewsOnRecord(tx, accountId))]
  await forgetChanges(tx, await changesTo(tx, reviewIds))
  await tx.deleteFrom('reviews').where('authorId', '=', accountId).execute()
  for (const { productId } of reviews) await refreshRating(tx, productId)

  await tx.updateTable('activities').set({ actorName: '' }).where('actorId', '=', accountId).execute()
  for (const table of accountTables) {
    await tx.deleteFrom(table).where('userId', '=', accountId).execute()
  }
  await tx.deleteFrom('users').where('id', '=', accountId).execute()
}

/** History tells that it happened, when and by whom, and on which orders. */
function record({ entries }: Change, orders: OrderRow[]): void {
  const entry = { kind: 'update', before: {}, after: {}, isUndoable: false } as const
  for (const { id, number } of orders) {
    entries.push({ ...entry, entity: 'order', recordId: id, label: `#${number}` })
  }
  if (orders.length === 0) entries.push({ ...entry, entity: 'customer', recordId: newId(), label: '' })
}

export async function erase(change: Change, subject: Subject): Promise<void> {
  const { tx } = change
  const { account, customer, orders, reviews } = subject
  const numbers = openOrdersOf(subject)
    .map((number) => `#${number}`)
    .join(', ')
  if (numbers) {
    const message = `Nothing was erased: ${numbers} must first be delivered, returned or cancelled`
    throw new Refusal('orders-open', message, { numbers })
  }

  const history = await changesTo(tx, await recordsOfOrders(tx, idsOf(orders)))
  const corrections = customer ? await correctionsOf(tx, customer.phone) : []
  const correctedIds = corrections.map(({ recordId }) => recordId)
  const customerIds = phonesEverUsed(subject, history).map(customerIdOf)
  const emails = distinct([account?.email, ...orders.map(({ customerEmail }) => customerEmail)])

  await blankOrders(change, orders)
  if (customer) await dropFirstNumber(tx, correctedIds, customer.phone)
  await forgetChanges(tx, [...history, ...corrections])
  await removeCustomers(tx, customerIds)
  if (account) await removeAccount(tx, account.id, reviews)
  await tx.deleteFrom('mails').where(isAnyOf('recipient', emails)).execute()
  await forgetAnswersAbout(tx, [
    ...idsOf([...orders, ...reviews]),
    ...correctedIds,
    ...customerIds,
    ...(account ? [account.id] : []),
  ])
  record(change, orders)
}
