import type { Entity } from '@shared/models'
import type { ListQuery } from '@renderer/api/list-query'

/** The kinds of record that the office lists, named as in `api`. */
export type Records =
  | 'orders'
  | 'customers'
  | 'products'
  | 'coupons'
  | 'couriers'
  | 'parcels'
  | 'handOvers'
  | 'statements'
  | 'categories'
  | 'subCategories'
  | 'brands'
  | 'reviews'
  | 'invoices'
  | 'staff'
  | 'activity'

/** Activity and customers have none: changes of several kinds concern them. */
export const entityOf: Partial<Record<Records, Entity>> = {
  orders: 'order',
  products: 'product',
  coupons: 'coupon',
  couriers: 'courier',
  parcels: 'order',
  handOvers: 'order',
  statements: 'order',
  categories: 'category',
  subCategories: 'subCategory',
  brands: 'brand',
  reviews: 'review',
  staff: 'staff',
}

export const keys = {
  session: ['session'],
  /** Everything under this key is read again after a change. */
  shop: ['shop'],
  /** The records that forms have open. */
  edited: ['edited'],
  meta: ['shop', 'meta'],
  list: (records: Records, query: ListQuery) => ['shop', records, 'list', query],
  one: (records: Records, id: string) => ['shop', records, 'one', id],
} as const
