import type { Insertable, Selectable } from 'kysely'
import { newId } from '@shared/ids'
import type { Named, Order, OrderLine, Product } from '@shared/models'
import { normalisePhone } from '@shared/phone'
import { fold } from '@shared/text'
import { searchTextOf } from '../platform/database/search'
import type { Tables } from '../platform/database/tables'
import { soundsOf } from './name-sounds'

export type OrderRow = Selectable<Tables['orders']>
type LineRow = Selectable<Tables['orderLines']>

/** A line as the server keeps it. The wire carries neither of these. */
export interface SoldLine extends OrderLine {
  /** A percentage. */
  vatRate: number
  /** Of one unit. */
  costCentimes: number | null
}

export interface SoldOrder extends Order {
  lines: SoldLine[]
}

/** What an order has before its first step. */
export const noStepsYet = {
  status: 'new',
  paidAt: null,
  confirmedAt: null,
  shippedAt: null,
  deliveredAt: null,
  reason: null,
  reasonNote: null,
} as const

/** Copied onto the line: an order must not change when its product is renamed, repriced or deleted. */
export function copyToLine(
  product: Product,
  color: string | null,
  quantity: number,
  shopVatRate: number,
): SoldLine {
  const { title, sku, barcode, category, brand, costCentimes } = product
  const picture = product.pictures[0] ?? null
  return {
    id: newId(),
    productId: product.id,
    title,
    sku,
    barcode,
    picture,
    category,
    brand,
    color,
    quantity,
    unitCentimes: product.priceCentimes,
    vatRate: product.vatRate ?? shopVatRate,
    costCentimes,
  }
}

type Findable = Pick<
  OrderRow,
  'number' | 'customerName' | 'customerEmail' | 'customerPhone' | 'addressPhone' | 'city'
>

/** The columns by which an order is sorted and found. */
export function keysOf({ number, customerName, customerEmail, customerPhone, addressPhone, city }: Findable) {
  return {
    customerKey: fold(customerName),
    phoneKey: normalisePhone(addressPhone) ?? addressPhone,
    cityKey: fold(city),
    searchText: searchTextOf(
      `#${number}`,
      customerName,
      customerEmail,
      customerPhone,
      addressPhone,
      city,
      soundsOf(customerName),
    ),
  }
}

export function orderRow(order: Order, couponId: string | null): Insertable<Tables['orders']> {
  const { customer, address, coupon, lines: _lines, card: _card, ...same } = order
  // A spread followed by more keys is many times slower.
  const row = Object.assign(same, {
    customerId: customer.id,
    customerName: customer.name,
    customerEmail: customer.email,
    customerPhone: customer.phone,
    addressDetails: address.details,
    addressPhone: address.phone,
    city: address.city,
    postalCode: address.postalCode,
    couponId,
    couponName: coupon?.name ?? null,
    couponPercent: coupon?.percent ?? null,
  })
  return Object.assign(row, keysOf(row))
}

export function orderLineRows(order: Pick<SoldOrder, 'id' | 'lines'>): LineRow[] {
  return order.lines.map(({ category, brand, ...same }, position) => ({
    orderId: order.id,
    position,
    categoryId: category?.id ?? null,
    categoryName: category?.name ?? null,
    brandId: brand?.id ?? null,
    brandName: brand?.name ?? null,
    ...same,
  }))
}

const named = (id: string | null, name: string | null): Named | null => (id && name ? { id, name } : null)

export function toLine(row: LineRow): SoldLine {
  return {
    id: row.id,
    productId: row.productId,
    title: row.title,
    sku: row.sku,
    barcode: row.barcode,
    picture: row.picture,
    color: row.color,
    quantity: row.quantity,
    unitCentimes: row.unitCentimes,
    vatRate: row.vatRate,
    costCentimes: row.costCentimes,
    category: named(row.categoryId, row.categoryName),
    brand: named(row.brandId, row.brandName),
  }
}

export const customerColumns = ['customerId', 'customerName', 'customerEmail', 'customerPhone'] as const

export const customerOf = (row: Pick<OrderRow, (typeof customerColumns)[number]>): Order['customer'] => ({
  id: row.customerId,
  name: row.customerName,
  email: row.customerEmail,
  phone: row.customerPhone,
})

export function toOrder(row: OrderRow, lines: LineRow[]): SoldOrder {
  return {
    id: row.id,
    number: row.number,
    status: row.status,
    source: row.source,
    customer: customerOf(row),
    language: row.language,
    address: {
      details: row.addressDetails,
      phone: row.addressPhone,
      city: row.city,
      postalCode: row.postalCode,
    },
    lines: lines.map(toLine),
    coupon: row.couponName && row.couponPercent ? { name: row.couponName, percent: row.couponPercent } : null,
    subtotalCentimes: row.subtotalCentimes,
    discountCentimes: row.discountCentimes,
    deliveryCentimes: row.deliveryCentimes,
    totalCentimes: row.totalCentimes,
    paymentMethod: row.paymentMethod,
    paidAt: row.paidAt,
    confirmedAt: row.confirmedAt,
    shippedAt: row.shippedAt,
    deliveredAt: row.deliveredAt,
    reason: row.reason,
    reasonNote: row.reasonNote,
    createdAt: row.createdAt,
    updatedAt: row.updatedAt,
  }
}
