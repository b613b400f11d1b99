/** How each editable field is spelt on the wire. Edits, their `was` values, conflicts and history all go through it. */
import type { Conflict, CouponFields, Entity, ProductFields } from '../models'
import { toCentimes, toDirhams } from '../money'

type Spellings<Fields> = Partial<Record<keyof Fields, string>>

const productNames: Spellings<ProductFields> = {
  priceCentimes: 'price',
  compareAtCentimes: 'priceAfterDescount',
  costCentimes: 'cost',
  categoryId: 'category',
  brandId: 'brand',
  subCategoryIds: 'subCategories',
  pictures: 'images',
}

const couponNames: Spellings<CouponFields> = {
  percent: 'discount',
  firstDay: 'startsAt',
  lastDay: 'expire',
  minTotalCentimes: 'minTotal',
}

const wireNames: Record<Entity, Record<string, string>> = {
  product: productNames,
  coupon: couponNames,
  category: { picture: 'image' },
  brand: { picture: 'image' },
  subCategory: { categoryId: 'category' },
  order: { totalCentimes: 'totalOrderPrice' },
  staff: {},
  shop: {},
}

export function wireName(entity: Entity, field: string): string {
  return Object.entries(wireNames[entity]).find(([plain]) => plain === field)?.[1] ?? field
}

export function plainName(entity: Entity, name: string): string {
  return Object.entries(wireNames[entity]).find(([, wire]) => wire === name)?.[0] ?? name
}

const isMoney = (field: string, value: unknown): value is number =>
  field.endsWith('Centimes') && typeof value === 'number'
const wireValue = (field: string, value: unknown): unknown =>
  isMoney(field, value) ? toDirhams(value) : value
const plainValue = (field: string, value: unknown): unknown =>
  isMoney(field, value) ? toCentimes(value) : value

export function fieldsToWire(entity: Entity, fields: object): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(fields).map(([field, value]) => [wireName(entity, field), wireValue(field, value)]),
  )
}

export function fieldsFromWire(entity: Entity, fields: object): Record<string, unknown> {
  const given = Object.entries(fields).filter(([, value]) => value !== undefined)
  return Object.fromEntries(
    given.map(([name, value]) => {
      const field = plainName(entity, name)
      return [field, plainValue(field, value)]
    }),
  )
}

type Difference = Omit<Conflict, 'id'>

export function differenceToWire(entity: Entity, { field, was, now }: Difference): Difference {
  return { field: wireName(entity, field), was: wireValue(field, was), now: wireValue(field, now) }
}

export function differenceFromWire(entity: Entity, { field: name, was, now }: Difference): Difference {
  const field = plainName(entity, name)
  return { field, was: plainValue(field, was), now: plainValue(field, now) }
}
