/** Finding the records of the person whom a request is about. */
import type { Selectable } from 'kysely'
import type { Holdings } from '@shared/contract/privacy'
import { customerIdOf } from '@shared/customers'
import { isRestocked } from '@shared/order-status'
import type { Person } from '@shared/privacy'
import { findUserRow } from '../accounts/users'
import type { OrderRow } from '../orders/order-rows'
import { isAnyOf } from '../platform/database/sets'
import type { Db, Tables } from '../platform/database/tables'
import { Refusal } from '../platform/refusal'

export interface Subject {
  account?: Selectable<Tables['users']>
  /** Present only when they were named by their phone. An account's own is unverified, so it finds nothing. */
  customer?: Selectable<Tables['customers']>
  orders: OrderRow[]
  reviews: Selectable<Tables['reviews']>[]
}

export const distinct = (values: (string | null | undefined)[]): string[] => [
  ...new Set(values.flatMap((value) => value || [])),
]

export const idsOf = (rows: { id: string }[]): string[] => rows.map(({ id }) => id)

export async function findSubject(db: Db, { email, phone }: Person): Promise<Subject> {
  const account = email ? await findUserRow(db, email) : undefined
  if (account && account.role !== 'user') {
    throw new Refusal('is-staff', 'This e-mail belongs to a member of staff, not to a shopper')
  }
  const customer = phone
    ? await db.selectFrom('customers').selectAll().where('id', '=', customerIdOf(phone)).executeTakeFirst()
    : undefined
  if (!account && !customer) throw new Refusal('not-found', 'No account or customer matches')

  const orders = await db
    .selectFrom('orders')
    .selectAll()
    .where((row) =>
      row.or([
        ...(account ? [row('customerId', '=', account.id)] : []),
        ...(customer ? [row('phoneKey', '=', customer.phone)] : []),
      ]),
    )
    .orderBy('seq')
    .execute()
  const reviews = account
    ? await db.selectFrom('reviews').selectAll().where('authorId', '=', account.id).orderBy('seq').execute()
    : []
  return { account, customer, orders, reviews }
}

/** Until an order has ended, someone still needs its address and its phone. */
export const openOrdersOf = ({ orders }: Subject): number[] =>
  orders.filter(({ status }) => status !== 'delivered' && !isRestocked(status)).map(({ number }) => number)

async function otherEmailsOf(db: Db, { account, customer, orders }: Subject): Promise<string[]> {
  if (!customer) return []
  const buyerIds = orders.map(({ customerId }) => customerId)
  const accounts = await db
    .selectFrom('users')
    .select('email')
    .where('role', '=', 'user')
    .where((row) => row.or([row('phone', '=', customer.phone), isAnyOf('id', buyerIds)]))
    .orderBy('email')
    .execute()
  return accounts.map(({ email }) => email).filter((email) => email !== account?.email)
}

async function otherPhonesOf(db: Db, { account, customer, orders }: Subject): Promise<string[]> {
  if (!account) return []
  const phones = distinct([account.phone, ...orders.map(({ phoneKey }) => phoneKey)])
  const others = await db
    .selectFrom('orders')
    .select('phoneKey')
    .distinct()
    .where(isAnyOf('phoneKey', phones))
    .where('customerId', '!=', account.id)
    .orderBy('phoneKey')
    .execute()
  return others.map(({ phoneKey }) => phoneKey).filter((phone) => phone !== customer?.phone)
}

/** What an admin sees before exporting or erasing. */
export async function summarise(db: Db, subject: Subject): Promise<Holdings> {
  const { account, customer, orders, reviews } = subject
  const invoices = await db
    .selectFrom('invoices')
    .select('id')
    .where(isAnyOf('orderId', idsOf(orders)))
    .execute()
  return {
    name: account?.name ?? customer?.name ?? '',
    hasAccount: account !== undefined,
    orders: orders.length,
    openOrders: openOrdersOf(subject),
    invoices: invoices.length,
    reviews: reviews.length,
    isBlacklisted: Boolean(customer?.blacklistReason),
    otherEmails: await otherEmailsOf(db, subject),
    otherPhones: await otherPhonesOf(db, subject),
  }
}
