import { type Selectable, sql } from 'kysely'
import type { WireCustomer } from '@shared/contract/customers'
import type { Customer } from '@shared/customers'
import { toDirhams } from '@shared/money'
import type { RecordKind } from '../activity/records'
import { asStored } from '../orders/order-search'
import { containsKeyword } from '../platform/database/search'
import type { Db, Tables } from '../platform/database/tables'
import { moneyFilter, numberFilter, recordFilters, timeFilter, yesNoFilter } from '../platform/lists/filters'
import type { List } from '../platform/lists/list'

const isBlacklisted = sql<boolean>`"blacklistReason" is not null`

export const customerList: List<'customers'> = {
  table: 'customers',
  subject: 'customer',
  // A mistyped number is left without orders once it is corrected.
  always: sql`("orderCount" > 0 or ${isBlacklisted})`,
  search: (keyword) => containsKeyword('searchText', asStored(keyword)),
  sorts: {
    name: 'nameKey',
    city: 'cityKey',
    orderCount: 'orderCount',
    deliveries: 'deliveries',
    refusals: 'refusals',
    refusalRate: 'refusalRate',
    spentCentimes: 'spentCentimes',
    lastOrderAt: 'lastOrderAt',
  },
  filters: {
    ...recordFilters,
    isBlacklisted: yesNoFilter(isBlacklisted),
    orderCount: numberFilter('orderCount'),
    refusals: numberFilter('refusals'),
    spentCentimes: moneyFilter('spentCentimes'),
    lastOrderAt: timeFilter('lastOrderAt'),
  },
}

export function toCustomer(row: Selectable<Tables['customers']>): Customer {
  const { seq: _seq, updatedAt: _at, nameKey: _name, cityKey: _city, searchText: _text, ...customer } = row
  return customer
}

export const writeCustomer = ({ id, spentCentimes, ...same }: Customer): WireCustomer => ({
  _id: id,
  ...same,
  spent: toDirhams(spentCentimes),
})

export async function findCustomer(db: Db, id: string): Promise<Customer | undefined> {
  const row = await db.selectFrom('customers').selectAll().where('id', '=', id).executeTakeFirst()
  return row && toCustomer(row)
}

/** The blacklist is all that staff set on a customer. The rest follows from their orders. */
export const customerKind: RecordKind<Pick<Customer, 'name' | 'phone' | 'blacklistReason'>> = {
  entity: 'customer',
  noun: 'customer',
  label: ({ name, phone }) => `${name} (${phone})`,

  async load(db, id) {
    const customer = await findCustomer(db, id)
    return customer && { ...customer, isDeleted: false }
  },

  async save({ tx, now }, { id, after: { blacklistReason } }) {
    await tx.updateTable('customers').set({ blacklistReason, updatedAt: now }).where('id', '=', id).execute()
  },
}
