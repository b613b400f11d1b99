import type { Insertable, Selectable } from 'kysely'
import { newId } from '@shared/ids'
import type { Named, Order, OrderLine, Product } from '@shared/models'
import { fold } from '@shared/text'
import { searchTextOf } from '../platform/database/search'
import type { Tables } from '../platform/database/tables'

export type OrderRow = Selectable<Tables['orders']>
type LineRow = Selectable<Tables['orderLines']>

type Sold = Pick<Product, 'id' | 'title' | 'sku' | 'pictures' | 'category' | 'brand' | 'priceCentimes'>

/** Copied onto the line: an order must not change when its product is renamed, repriced or deleted. */
export function copyToLine(product: Sold, color: string | null, quantity: number): OrderLine {
  const { title, sku, category, brand } = product
  const picture = product.pictures[0] ?? null
  return {
    id: newId(),
    productId: product.id,
    title,
    sku,
    picture,
    category,
    brand,
    color,
    quantity,
    unitCentimes: product.priceCentimes,
  }
}

export function orderRow(order: Order, couponId: string | null): Insertable<Tables['orders']> {
  const { customer, address, coupon, lines: _lines, card: _card, ...same } = order
  return {
    ...same,
    customerId: customer.id,
    customerName: customer.name,
    customerKey: fold(customer.name),
    customerEmail: customer.email,
    customerPhone: customer.phone,
    addressDetails: address.details,
    addressPhone: address.phone,
    city: address.city,
    cityKey: fold(address.city),
    postalCode: address.postalCode,
    couponId,
    couponName: coupon?.name ?? null,
    couponPercent: coupon?.percent ?? null,
    searchText: searchTextOf(
      `#${order.number}`,
      customer.name,
      customer.email,
      customer.phone,
      address.phone,
      address.city,
    ),
  }
}

export function orderLineRows(order: Order): LineRow[] {
  return order.lines.map(({ category, brand, ...same }, position) => ({
    ...same,
    orderId: order.id,
    position,
    categoryId: category?.id ?? null,
    categoryName: category?.name ?? null,
    brandId: brand?.id ?? null,
    brandName: brand?.name ?? null,
  }))
}

const named = (id: string | null, name: string | null): Named | null => (id && name ? { id, name } : null)

function toLine(row: LineRow): OrderLine {
  const { id, productId, title, sku, picture, color, quantity, unitCentimes } = row
  const category = named(row.categoryId, row.categoryName)
  const brand = named(row.brandId, row.brandName)
  return { id, productId, title, sku, picture, category, brand, color, quantity, unitCentimes }
}

export function toOrder(row: OrderRow, lines: LineRow[]): Order {
  return {
    id: row.id,
    number: row.number,
    status: row.status,
    customer: {
      id: row.customerId,
      name: row.customerName,
      email: row.customerEmail,
      phone: row.customerPhone,
    },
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
    deliveredAt: row.deliveredAt,
    createdAt: row.createdAt,
    updatedAt: row.updatedAt,
  }
}
