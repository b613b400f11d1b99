/** How fields are spelt on the wire. Edits, filters, sorts, conflicts and history all go through it. */
import type { Conflict, Coupon, Entity, Product } from '../models'
import { toCentimes, toDirhams } from '../money'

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

/** Whose fields are meant. */
export type Subject = Entity | 'review'

const wireNames: Record<Subject, Record<string, string>> = {
  product: productNames,
  coupon: couponNames,
  category: { picture: 'image' },
  brand: { picture: 'image' },
  subCategory: { categoryId: 'category' },
  order: { totalCentimes: 'totalOrderPrice', paymentMethod: 'paymentMethodType', customerId: 'user' },
  review: { rating: 'ratings', productId: 'product', authorId: 'user' },
  staff: {},
  shop: {},
}

export function wireName(subject: Subject, field: string): string {
  if (field === 'id') return '_id'
  return Object.entries(wireNames[subject]).find(([plain]) => plain === field)?.[1] ?? field
}

export function plainName(subject: Subject, name: string): string {
  if (name === '_id') return 'id'
  return Object.entries(wireNames[subject]).find(([, wire]) => wire === name)?.[0] ?? name
}

const isMoney = (field: string, value: unknown): value is number =>
  field.endsWith('Centimes') && typeof value === 'number'
const wireValue = (field: string, value: unknown): unknown =>
  isMoney(field, value) ? toDirhams(value) : value
const plainValue = (field: string, value: unknown): unknown =>
  isMoney(field, value) ? toCentimes(value) : value

export function fieldsToWire(subject: Subject, fields: object): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(fields).map(([field, value]) => [wireName(subject, field), wireValue(field, value)]),
  )
}

export function fieldsFromWire(subject: Subject, fields: object): Record<string, unknown> {
  const given = Object.entries(fields).filter(([, value]) => value !== undefined)
  return Object.fromEntries(
    given.map(([name, value]) => {
      const field = plainName(subject, name)
      return [field, plainValue(field, value)]
    }),
  )
}

type Difference = Omit<Conflict, 'id'>

export function differenceToWire(subject: Subject, { field, was, now }: Difference): Difference {
  return { field: wireName(subject, field), was: wireValue(field, was), now: wireValue(field, now) }
}

export function differenceFromWire(subject: Subject, { field: name, was, now }: Difference): Difference {
  const field = plainName(subject, name)
  return { field, was: plainValue(field, was), now: plainValue(field, now) }
}
