import { shopClock } from '@shared/calendar'
import type { Order, OrderLine } from '@shared/models'
import { orderList, ordersVisibleTo, toOrders } from '../../orders/order-queries'
import { writeOrder } from '../../wire/answers'
import { dirhamsOf, type ExportedList } from '../exported-list'

const describeLine = ({ quantity, title, sku }: OrderLine): string =>
  `${quantity} × ${title}${sku ? ` (${sku})` : ''}`

export const orders: ExportedList<'orders', Order> = {
  list: orderList,
  where: ordersVisibleTo,
  load: toOrders,
  toWire: writeOrder,
  columns: ({ words }) => [
    { id: 'number', heading: 'order', kind: 'count', value: (order) => order.number },
    { id: 'createdAt', heading: 'date', kind: 'time', value: (order) => shopClock(order.createdAt) },
    { id: 'customer', heading: 'customer', kind: 'text', width: 26, value: ({ customer }) => customer.name },
    { id: 'customer', heading: 'phone', kind: 'code', value: ({ address }) => address.phone },
    { id: 'email', heading: 'email', kind: 'text', width: 28, value: ({ customer }) => customer.email },
    { id: 'address', heading: 'address', kind: 'text', width: 36, value: ({ address }) => address.details },
    { id: 'city', heading: 'city', kind: 'text', value: ({ address }) => address.city },
    {
      id: 'postalCode',
      heading: 'postalCode',
      kind: 'code',
      width: 10,
      value: ({ address }) => address.postalCode,
    },
    {
      id: 'items',
      heading: 'items',
      kind: 'text',
      width: 50,
      value: ({ lines }) => lines.map(describeLine).join(' | '),
    },
    {
      id: 'subtotal',
      heading: 'subtotal',
      kind: 'money',
      value: (order) => dirhamsOf(order.subtotalCentimes),
    },
    { id: 'coupon', heading: 'coupon', kind: 'code', value: ({ coupon }) => coupon?.name ?? null },
    {
      id: 'discount',
      heading: 'discount',
      kind: 'money',
      value: (order) => dirhamsOf(order.discountCentimes),
    },
    {
      id: 'delivery',
      heading: 'delivery',
      kind: 'money',
      value: (order) => dirhamsOf(order.deliveryCentimes),
    },
    { id: 'total', heading: 'total', kind: 'money', value: (order) => dirhamsOf(order.totalCentimes) },
    {
      id: 'payment',
      heading: 'payment',
      kind: 'text',
      width: 12,
      value: (order) => words.paymentMethods[order.paymentMethod],
    },
    { id: 'payment', heading: 'paidAt', kind: 'time', value: ({ paidAt }) => paidAt && shopClock(paidAt) },
    {
      id: 'status',
      heading: 'status',
      kind: 'text',
      width: 14,
      value: ({ status }) => words.orderStatuses[status],
    },
    {
      id: 'deliveredAt',
      heading: 'deliveredAt',
      kind: 'time',
      value: ({ deliveredAt }) => deliveredAt && shopClock(deliveredAt),
    },
  ],
}
