import type { Selectable } from 'kysely'
import { shopDay } from '@shared/calendar'
import { newId } from '@shared/ids'
import {
  type Invoice,
  type InvoiceContent,
  type InvoiceKind,
  invoiceKinds,
  referenceOf,
  signOf,
  totalOf,
} from '@shared/invoices'
import type { Change } from '../activity/change'
import { recordEvent } from '../orders/timeline'
import { nextNumber } from '../platform/database/rows'
import { matchesKeyword, searchTextOf } from '../platform/database/search'
import { isAnyOf } from '../platform/database/sets'
import type { Db, Tables } from '../platform/database/tables'
import { choiceFilter, dayFilter, idFilter, numberFilter, recordFilters } from '../platform/lists/filters'
import type { List } from '../platform/lists/list'

export interface StoredInvoice extends Invoice {
  saleKey: string
}

export const invoiceList: List<'invoices'> = {
  table: 'invoices',
  subject: 'order',
  search: (keyword, db) => matchesKeyword(db, 'invoices', keyword),
  sorts: { total: 'signedCentimes' },
  filters: {
    ...recordFilters,
    kind: choiceFilter('kind', invoiceKinds),
    number: numberFilter('number'),
    day: dayFilter('day'),
    orderId: idFilter('orderId'),
  },
}

export function toInvoice(row: Selectable<Tables['invoices']>): StoredInvoice {
  const { id, kind, number, day, orderId, saleKey } = row
  return { ...(JSON.parse(row.content) as InvoiceContent), id, kind, number, day, orderId, saleKey }
}

/** In the order of their issue. */
export async function readInvoices(db: Db, key: 'id' | 'orderId', ids: string[]): Promise<StoredInvoice[]> {
  const rows = await db.selectFrom('invoices').selectAll().where(isAnyOf(key, ids)).orderBy('seq').execute()
  return rows.map(toInvoice)
}

/** Of one order's papers, its latest invoice followed by that invoice's credit notes. */
export const currentOf = (papers: StoredInvoice[]): StoredInvoice[] =>
  papers.slice(papers.findLastIndex(({ kind }) => kind === 'invoice'))

/** The number is taken in the same transaction, so a failure gives it back. */
export async function storeInvoice(
  change: Change,
  kind: InvoiceKind,
  { orderId, saleKey }: Pick<StoredInvoice, 'orderId' | 'saleKey'>,
  content: InvoiceContent,
): Promise<StoredInvoice> {
  const { tx, now } = change
  const { orderNumber, buyer, corrects } = content
  const issued = {
    id: newId(),
    kind,
    number: await nextNumber(tx, kind),
    day: shopDay(now),
    orderId,
    saleKey,
  }
  const reference = referenceOf(issued)
  const totalCentimes = totalOf(content)
  await tx
    .insertInto('invoices')
    .values({
      ...issued,
      createdAt: now,
      updatedAt: now,
      signedCentimes: signOf(issued) * totalCentimes,
      content: JSON.stringify(content),
      searchText: searchTextOf(reference, corrects, `#${orderNumber}`, buyer.name, buyer.ice),
    })
    .execute()
  recordEvent(change, { id: orderId, number: orderNumber }, `papers.${kind}`, { reference, totalCentimes })
  return { ...content, ...issued }
}
