/** How fields are spelt on the wire. Edits, filters, sorts, conflicts and history all go through it. */
import type { Conflict, Coupon, Entity, Product } from '../models'
import { toCentimes, toDirhams } from '../money'
import type { Settings } from '../settings'

type Spellings<Fields> = Partial<Record<keyof Fields, string>>

const productNames: Spellings<Product> = {
  priceCentimes: 'price',
  compareAtCentimes: 'priceAfterDescount',
  costCentimes: 'cost',
  categoryId: 'category',
  brandId: 'brand',
  subCategoryIds: 'subCategories',
  pictures: 'images',
  ratingAverage: 'ratingsAverage',
  ratingCount: 'ratingsQuantity',
}

const couponNames: Spellings<Coupon> = {
  percent: 'discount',
  firstDay: 'startsAt',
  lastDay: 'expire',
  minTotalCentimes: 'minTotal',
}

const settingNames: Spellings<Settings> = {
  deliveryFeeCentimes: 'deliveryFee',
  cityFeesCentimes: 'cityFees',
  freeDeliveryFromCentimes: 'freeDeliveryFrom',
}

const wireNames: Record<Entity, Record<string, string>> = {
  product: productNames,
  coupon: couponNames,
  category: { picture: 'image' },
  brand: { picture: 'image' },
  subCategory: { categoryId: 'category' },
  order: {
    lines: 'cartItems',
    subtotalCentimes: 'subtotalPrice',
    discountCentimes: 'discountPrice',
    deliveryCentimes: 'shippingPrice',
    totalCentimes: 'totalOrderPrice',
    paymentMethod: 'paymentMethodType',
    customerId: 'user',
  },
  review: { rating: 'ratings', productId: 'product', authorId: 'user' },
  return: { refundCentimes: 'refund' },
  courier: {},
  parcel: {
    dueCentimes: 'due',
    collectedCentimes: 'collected',
    writtenOffCentimes: 'writtenOff',
    owedCentimes: 'owed',
    courierId: 'courier',
  },
  call: {},
  customer: { spentCentimes: 'spent' },
  staff: { isActive: 'active' },
  shop: settingNames,
}

export function wireName(entity: Entity, field: string): string {
  if (field === 'id') return '_id'
  const names = wireNames[entity]
  return Object.hasOwn(names, field) ? (names[field] ?? field) : field
}

export function plainName(entity: Entity, name: string): string {
  if (name === '_id') return 'id'
  const names = wireNames[entity]
  for (const plain in names) if (names[plain] === name) return plain
  return name
}

/** A field that is named for centimes holds an amount, or a table of them. */
function convertMoney(field: string, value: unknown, convert: (amount: number) => number): unknown {
  if (!field.endsWith('Centimes') || value === null) return value
  if (typeof value !== 'object') return typeof value === 'number' ? convert(value) : value
  const amounts = Object.entries(value)
  return Object.fromEntries(
    amounts.map(([key, amount]) => [key, typeof amount === 'number' ? convert(amount) : amount]),
  )
}

export const wireValue = (field: string, value: unknown): unknown => convertMoney(field, value, toDirhams)
const plainValue = (field: string, value: unknown): unknown => convertMoney(field, value, toCentimes)

export function fieldsToWire(entity: Entity, fields: object): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(fields).map(([field, value]) => [wireName(entity, field), wireValue(field, value)]),
  )
}

export function fieldsFromWire(entity: Entity, fields: object): Record<string, unknown> {
  const given: [string, unknown][] = []
  for (const [name, value] of Object.entries(fields)) {
    const field = plainName(entity, name)
    if (value !== undefined) given.push([field, plainValue(field, value)])
  }
  return Object.fromEntries(given)
}

export type Difference = Omit<Conflict, 'id'>

export function differenceToWire(entity: Entity, { field, was, now }: Difference): Difference {
  return { field: wireName(entity, field), was: wireValue(field, was), now: wireValue(field, now) }
}

export function differenceFromWire(entity: Entity, { field: name, was, now }: Difference): Difference {
  const field = plainName(entity, name)
  return { field, was: plainValue(field, was), now: plainValue(field, now) }
}
