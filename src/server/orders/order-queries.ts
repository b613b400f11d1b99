import { sql } from 'kysely'
import { groupBy } from '@shared/group-by'
import { type CardPayment, cardStates, orderSources, type User } from '@shared/models'
import { orderStatuses } from '@shared/order-status'
import { can } from '@shared/roles'
import { fold } from '@shared/text'
import { orTrackedAs, parcelFilters } from '../couriers/order-filters'
import { allOf, type Condition } from '../platform/database/search'
import type { Db } from '../platform/database/tables'
import { projectionOf } from '../platform/lists/fields'
import {
  choiceFilter,
  idFilter,
  moneyFilter,
  numberFilter,
  recordFilters,
  textFilter,
  timeFilter,
  yesNoFilter,
} from '../platform/lists/filters'
import type { List } from '../platform/lists/list'
import { notFound } from '../platform/refusal'
import { figureFilters } from '../reports/figures'
import { writeOrderReferences } from '../wire/answers'
import { customerColumns, customerOf, type OrderRow, type SoldOrder, toOrder } from './order-rows'
import { asStored, searchOrders } from './order-search'

/** By `seq`, which every index of the orders holds. */
const hasPayment = (condition: Condition): Condition =>
  sql`seq in (select seq from payments join orders on id = "orderId" where ${condition})`

export const isAwaitingCard = hasPayment(sql`state = 'pending'`)

const kindFilters = {
  status: choiceFilter('status', orderStatuses),
  isDelivered: yesNoFilter(sql`status = 'delivered'`),
  source: choiceFilter('source', orderSources),
  paymentMethod: choiceFilter('paymentMethod', ['cash', 'card']),
}

export const orderList: List<'orders'> = {
  table: 'orders',
  subject: 'order',
  search: async (keyword, db) => orTrackedAs(db, keyword, await searchOrders(keyword, db)),
  sorts: {
    number: 'number',
    customer: 'customerKey',
    city: 'cityKey',
    totalCentimes: 'totalCentimes',
    status: 'status',
  },
  filters: {
    ...recordFilters,
    ...figureFilters,
    ...parcelFilters,
    ...kindFilters,
    number: numberFilter('number'),
    isPaid: yesNoFilter(sql`"paidAt" is not null`),
    isInvoiced: yesNoFilter(sql`id in (select "orderId" from invoices)`),
    cardState: (request) => hasPayment(choiceFilter('state', cardStates)(request)),
    isAwaitingCard: yesNoFilter(isAwaitingCard),
    totalCentimes: moneyFilter('totalCentimes'),
    customerId: idFilter('customerId'),
    phone: textFilter('phoneKey', asStored),
    city: textFilter('cityKey', fold),
    paidAt: timeFilter('paidAt'),
    confirmedAt: timeFilter('confirmedAt'),
    shippedAt: timeFilter('shippedAt'),
    deliveredAt: timeFilter('deliveredAt'),
  },
  tallies: { table: 'orderTallies', filters: { ...kindFilters, isPaid: yesNoFilter(sql`"isPaid" = 1`) } },
}

export const orderProjection = projectionOf({
  table: 'orders',
  subject: 'order',
  plainColumns: [
    'createdAt',
    'updatedAt',
    'number',
    'status',
    'source',
    'language',
    'subtotalCentimes',
    'discountCentimes',
    'deliveryCentimes',
    'totalCentimes',
    'paymentMethod',
    'paidAt',
    'confirmedAt',
    'shippedAt',
    'deliveredAt',
  ],
  referenceColumns: ['id', ...customerColumns],
  referenceWriter: async () => (row) => writeOrderReferences(row.id, customerOf(row)),
})

const staffFilters = [...Object.keys(figureFilters), ...Object.keys(parcelFilters)]

/** Which rows a filter keeps would tell a shopper of the shop's calls, couriers and cash. */
const shopperOrderList: List<'orders'> = {
  ...orderList,
  filters: Object.fromEntries(
    Object.entries(orderList.filters).filter(([name]) => !staffFilters.includes(name)),
  ),
}

export const orderListFor = (viewer: User): List<'orders'> =>
  can(viewer.role, 'manageOrders') ? orderList : shopperOrderList

/** To its shopper, a card order that was never paid is still just their cart. */
const neverPaid: Condition = sql`exists (
  select 1 from payments where "orderId" = orders.id and state in ('pending', 'abandoned'))`

export const ordersVisibleTo = (viewer: User): Condition[] =>
  can(viewer.role, 'manageOrders') ? [] : [sql`"customerId" = ${viewer.id}`, sql`not (${neverPaid})`]

/** What staff note about a cancellation is not for the customer's eyes. */
export const asSeenBy = (viewer: User | null, order: SoldOrder): SoldOrder =>
  !viewer || can(viewer.role, 'manageOrders') ? order : { ...order, reason: null, reasonNote: null }

async function cardPaymentsOf(db: Db, orders: OrderRow[]): Promise<Map<string, CardPayment>> {
  const ids = orders.filter((order) => order.paymentMethod === 'card').map((order) => order.id)
  if (ids.length === 0) return new Map()
  const rows = await db
    .selectFrom('payments')
    .select(['orderId', 'provider', 'state', 'reference', 'receivedCentimes'])
    .where('orderId', 'in', ids)
    .execute()
  return new Map(rows.map(({ orderId, ...payment }) => [orderId, payment]))
}

export async function toOrders(db: Db, rows: OrderRow[]): Promise<SoldOrder[]> {
  if (rows.length === 0) return []
  const lines = await db
    .selectFrom('orderLines')
    .selectAll()
    .where(
      'orderId',
      'in',
      rows.map((row) => row.id),
    )
    .orderBy('position')
    .execute()
  const linesOf = groupBy(lines, (line) => line.orderId)
  const cards = await cardPaymentsOf(db, rows)
  return rows.map((row) =>
    Object.assign(toOrder(row, linesOf.get(row.id) ?? []), { card: cards.get(row.id) }),
  )
}

/** `viewer` is null for the shop itself. */
export async function readOrder(db: Db, id: string, viewer: User | null): Promise<SoldOrder> {
  const rows = await db
    .selectFrom('orders')
    .selectAll()
    .where('id', '=', id)
    .where(allOf(viewer ? ordersVisibleTo(viewer) : []))
    .execute()
  const [order] = await toOrders(db, rows)
  if (!order) throw notFound('order', id)
  return asSeenBy(viewer, order)
}
