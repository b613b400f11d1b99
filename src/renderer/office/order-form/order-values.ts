/** An order as its form holds it, and as the shop is told of it. */
import type { TFunction } from 'i18next'
import { usualCityName } from '@shared/cities'
import type { Language } from '@shared/languages'
import { limits } from '@shared/limits'
import type { Order, OrderLine, Product } from '@shared/models'
import { readCount } from '@shared/numbers'
import type { Basket, DraftLine, EnteredOrder, OrderChanges, Quote } from '@shared/order-draft'
import { formatPhone, normalisePhone } from '@shared/phone'

export interface FormLine extends Pick<OrderLine, 'productId' | 'title' | 'sku' | 'picture' | 'color'> {
  /** For a kept line, its id. */
  key: string
  /** As typed. */
  quantity: string
  /** What a kept line was sold at. */
  soldCentimes?: number
  agreedCentimes: number | null
  /** Of a product that has just been picked, until the quote names them. */
  colors: string[]
}

export interface OrderValues extends Pick<EnteredOrder, 'source' | 'isConfirmed'> {
  phone: string
  name: string
  details: string
  city: string
  postalCode: string
  language: Language
  lines: FormLine[]
  coupon: string
  /** Null leaves the fee to the shop. */
  fee: number | null
}

export type Field = keyof OrderValues

export const blankOrder = (language: Language): OrderValues => ({
  phone: '',
  name: '',
  details: '',
  city: '',
  postalCode: '',
  language,
  lines: [],
  coupon: '',
  fee: null,
  source: 'phone',
  isConfirmed: true,
})

export const customerOf = ({ customer, address, language }: Order) => ({
  ...address,
  phone: formatPhone(address.phone),
  name: customer.name,
  language,
})

export const valuesOf = (order: Order): OrderValues => ({
  ...blankOrder(order.language),
  ...customerOf(order),
  lines: order.lines.map(({ id, productId, title, sku, picture, color, quantity, unitCentimes }) => ({
    key: id,
    productId,
    title,
    sku,
    picture,
    color,
    quantity: String(quantity),
    soldCentimes: unitCentimes,
    agreedCentimes: null,
    colors: [],
  })),
})

export const lineFor = ({ id, title, sku, pictures, colors }: Product, key: string): FormLine => ({
  key,
  productId: id,
  title,
  sku,
  picture: pictures[0] ?? null,
  color: colors[0] ?? null,
  quantity: '1',
  agreedCentimes: null,
  colors,
})

export function unitsOf({ quantity }: FormLine): number | undefined {
  const units = readCount(quantity)
  return units && units > 0 && units <= limits.quantityMax ? units : undefined
}

/** An amount that the shop will take, or else nothing. */
const amountOf = (centimes: number | null, least: number): number | undefined =>
  centimes !== null && centimes >= least && centimes <= limits.priceMaxCentimes ? centimes : undefined

const draftLine = (line: FormLine): DraftLine => ({
  id: line.soldCentimes === undefined ? undefined : line.key,
  productId: line.productId,
  color: line.color,
  quantity: unitsOf(line) ?? 1,
  unitCentimes: amountOf(line.agreedCentimes, 1),
})

/** Leaves out what is half typed, so that there is always a total to show. */
export const basketOf = ({ lines, city, phone, coupon, fee }: OrderValues): Basket => ({
  lines: lines.map(draftLine),
  city: usualCityName(city),
  phone: normalisePhone(phone) ?? undefined,
  coupon: coupon.trim() || undefined,
  deliveryCentimes: amountOf(fee, 0),
})

export function enteredOrderOf(values: OrderValues, expectedTotalCentimes: number): EnteredOrder {
  const { name, language, details, phone, city, postalCode, source, isConfirmed } = values
  const { lines, coupon, deliveryCentimes } = basketOf(values)
  const address = { details, phone, city, postalCode }
  return {
    name,
    language,
    address,
    lines,
    coupon,
    deliveryCentimes,
    source,
    isConfirmed,
    expectedTotalCentimes,
  }
}

export function changesOf({
  name,
  language,
  details,
  phone,
  city,
  postalCode,
  lines,
  fee,
}: Partial<OrderValues>): OrderChanges {
  return {
    name,
    language,
    address: { details, phone, city, postalCode },
    lines: lines?.map(draftLine),
    deliveryCentimes: fee ?? undefined,
  }
}

/** By field, or by a line's key, in the order of the form. */
export type Problems = Map<string, string>

export function problemsOf(values: OrderValues, t: TFunction<'orderForm'>, quote?: Quote): Problems {
  const problems: Problems = new Map()
  if (!normalisePhone(values.phone)) problems.set('phone', t('problems.phone'))
  if (values.name.trim().length < limits.personName.min) problems.set('name', t('problems.name'))
  if (!values.details.trim()) problems.set('details', t('problems.details'))
  if (values.lines.length === 0) problems.set('lines', t('problems.lines'))

  for (const line of values.lines) {
    const available = quote?.products[line.productId]?.available ?? Infinity
    const alike = values.lines.filter(({ productId }) => productId === line.productId)
    const wanted = alike.reduce((sum, other) => sum + (unitsOf(other) ?? 0), 0)
    if (!unitsOf(line)) problems.set(line.key, t('problems.quantity'))
    else if (wanted > available) problems.set(line.key, t('problems.stock', { left: available }))
    else if (line.agreedCentimes !== null && !amountOf(line.agreedCentimes, 1))
      problems.set(line.key, t('problems.amount'))
  }
  if (quote?.couponProblem) problems.set('coupon', t(`problems.coupon.${quote.couponProblem.reason}`))
  if (values.fee !== null && amountOf(values.fee, 0) === undefined) problems.set('fee', t('problems.amount'))
  return problems
}
