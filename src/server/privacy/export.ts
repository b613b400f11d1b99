import type { PersonalData } from '@shared/contract/privacy'
import { customerIdOf } from '@shared/customers'
import type { User } from '@shared/models'
import { can } from '@shared/roles'
import { toUser } from '../accounts/users'
import { readAddresses } from '../addresses/addresses'
import { toCustomer, writeCustomer } from '../customers/customers'
import { readInvoices } from '../invoices/invoice-rows'
import { asSeenBy, toOrders } from '../orders/order-queries'
import { isAnyOf } from '../platform/database/sets'
import type { Db } from '../platform/database/tables'
import { toReviews } from '../reviews/review-queries'
import { readSettings } from '../settings/settings'
import { writeOrder, writeReview, writeUser } from '../wire/answers'
import { writeInvoice } from '../wire/invoices'
import { changesTo, contactFields, noteFields, statementAction } from './history'
import { distinct, idsOf, type Subject } from './subject'

type AccountUse = Pick<PersonalData, 'addresses' | 'favorites' | 'cart' | 'signIns' | 'recoveries'>

async function readAccountUse(db: Db, { account }: Subject): Promise<AccountUse> {
  if (!account) return { addresses: [], favorites: [], cart: [], signIns: [], recoveries: [] }
  return {
    addresses: await readAddresses(db, account.id),
    favorites: await db
      .selectFrom('wishlistEntries')
      .innerJoin('products', 'products.id', 'productId')
      .select('title')
      .where('userId', '=', account.id)
      .orderBy('wishlistEntries.seq')
      .execute(),
    cart: await db
      .selectFrom('carts')
      .innerJoin('cartLines', 'cartId', 'carts.id')
      .innerJoin('products', 'products.id', 'productId')
      .select(['title', 'color', 'cartLines.quantity'])
      .where('userId', '=', account.id)
      .orderBy('cartLines.seq')
      .execute(),
    signIns: await db
      .selectFrom('sessions')
      .select(['createdAt as at', 'address', 'userAgent'])
      .where('userId', '=', account.id)
      .orderBy('createdAt')
      .execute(),
    recoveries: await db
      .selectFrom('recoveries')
      .select(['createdAt as at', 'address'])
      .where('userId', '=', account.id)
      .orderBy('seq')
      .execute(),
  }
}

const textsIn = (values: Record<string, unknown>, fields: string[]): { field: string; text: string }[] =>
  fields.flatMap((field) => {
    const text = values[field]
    return typeof text === 'string' && text !== '' ? { field, text } : []
  })

/** The details that their orders had before a correction, and what staff have noted on them. */
async function readPast(db: Db, { orders }: Subject) {
  const numbers = new Map(orders.map(({ id, number }) => [id, number]))
  const changes = await changesTo(db, idsOf(orders))
  const activities = await db
    .selectFrom('activities')
    .select(['id', 'createdAt', 'action', 'note'])
    .where(isAnyOf('id', distinct(changes.map(({ activityId }) => activityId))))
    .orderBy('seq')
    .execute()

  const correctedDetails: PersonalData['correctedDetails'] = []
  const notes = new Map<string, NonNullable<PersonalData['notes']>[number]>()
  for (const { id, createdAt: at, action, note } of activities) {
    for (const { recordId, before, after } of changes.filter(({ activityId }) => activityId === id)) {
      const order = numbers.get(recordId) ?? 0
      for (const { field, text } of textsIn(before, contactFields)) {
        correctedDetails.push({ order, at, field, was: text })
      }
      const written = textsIn(after, noteFields).map(({ text }) => text)
      // One note is recorded in several places, and a call's again at each later attempt.
      for (const text of distinct([...written, action === statementAction ? null : note])) {
        if (!notes.has(`${order} ${text}`)) notes.set(`${order} ${text}`, { order, at, text })
      }
    }
  }
  return { correctedDetails, notes: [...notes.values()] }
}

async function readCustomers(db: Db, { customer, orders }: Subject): Promise<PersonalData['customers']> {
  const phones = distinct([customer?.phone, ...orders.map(({ phoneKey }) => phoneKey)])
  const rows = await db
    .selectFrom('customers')
    .selectAll()
    .where(isAnyOf('id', phones.map(customerIdOf)))
    .orderBy('phone')
    .execute()
  return rows.map(toCustomer).map(writeCustomer)
}

/** Staff's notes and a number's totals may tell of other people too, so they go only to staff, who can read them first. */
export async function exportPersonalData(db: Db, subject: Subject, viewer: User): Promise<PersonalData> {
  const { account, orders, reviews } = subject
  const { correctedDetails, notes } = await readPast(db, subject)
  return {
    shop: (await readSettings(db)).name,
    exportedAt: new Date().toISOString(),
    account: account ? writeUser(toUser(account)) : null,
    orders: (await toOrders(db, orders)).map((order) => writeOrder(asSeenBy(viewer, order))),
    correctedDetails,
    invoices: (await readInvoices(db, 'orderId', idsOf(orders))).map(writeInvoice),
    reviews: (await toReviews(db, reviews)).map(writeReview),
    ...(await readAccountUse(db, subject)),
    ...(can(viewer.role, 'manageOrders') && { customers: await readCustomers(db, subject), notes }),
  }
}
