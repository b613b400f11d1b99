/** Prices include VAT. This is where a sale's discount is spread over its units, and its VAT taken out by rate. */
import type { Language } from './languages'
import { limits } from './limits'
import { readNumber } from './numbers'

export const standardVatRate = 20

/** Nothing lies between 0 and 1, so that 0.2 is never taken for a rate when 20% is meant. */
export const isVatRate = (rate: number): boolean =>
  rate === 0 || (rate >= 1 && rate <= limits.vatRateMax && Number(rate.toFixed(2)) === rate)

/** A rate as people type it: `20`, `5,5 %`. */
export function readVatRate(typed: string): number | null {
  const rate = readNumber(typed.replace(/[%٪]/, ''))
  return rate !== null && isVatRate(rate) ? rate : null
}

export const formatVatRate = (rate: number, language: Language): string =>
  language === 'en' ? `${rate}%` : `${String(rate).replace('.', ',')}\u00a0%`

export interface SaleLine {
  id: string
  quantity: number
  unitCentimes: number
}

/** An order is one. */
export interface Sale<Line extends SaleLine = SaleLine> {
  lines: readonly Line[]
  discountCentimes: number
}

/** How many units of each line, by the line's id. A line that is not named has none. */
export type Units = ReadonlyMap<string, number>

export interface VatShare {
  /** A percentage. */
  rate: number
  /** VAT included. */
  totalCentimes: number
  vatCentimes: number
}

export const sumOf = <Item>(items: readonly Item[], amountOf: (item: Item) => number): number =>
  items.reduce((sum, item) => sum + amountOf(item), 0)

/** Rounded half up, in whole numbers: a binary fraction must not decide a centime. */
function shareOf(amount: number, part: number, whole: number): number {
  if (whole === 0) return 0
  return Number((2n * BigInt(amount) * BigInt(part) + BigInt(whole)) / (2n * BigInt(whole)))
}

/**
 * The lines as they stand once `returned` has come back, each with its share of the discount.
 * Running totals are rounded, not each share, so that the shares always add up.
 */
export function keptLines<Line extends SaleLine>(
  { lines, discountCentimes }: Sale<Line>,
  returned: Units = new Map(),
): (Line & { discountCentimes: number })[] {
  const subtotal = sumOf(lines, (line) => line.unitCentimes * line.quantity)
  let passed = 0
  return lines.map((line) => {
    const spreadBefore = shareOf(discountCentimes, passed, subtotal)
    passed += line.unitCentimes * line.quantity
    const lineDiscount = shareOf(discountCentimes, passed, subtotal) - spreadBefore
    const quantity = line.quantity - (returned.get(line.id) ?? 0)
    return { ...line, quantity, discountCentimes: shareOf(lineDiscount, quantity, line.quantity) }
  })
}

export const lineTotal = (line: SaleLine & { discountCentimes: number }): number =>
  line.unitCentimes * line.quantity - line.discountCentimes

/** What the customer paid for the units now `returning`. Over all of a sale's returns, it adds up to its goods. */
export function paidFor(sale: Sale, returning: Units, returnedBefore: Units = new Map()): number {
  const returnedAfter = new Map(
    sale.lines.map(({ id }) => [id, (returnedBefore.get(id) ?? 0) + (returning.get(id) ?? 0)]),
  )
  return sumOf(keptLines(sale, returnedBefore), lineTotal) - sumOf(keptLines(sale, returnedAfter), lineTotal)
}

export function vatIn(totalCentimes: number, rate: number): number {
  const basisPoints = Math.round(rate * 100)
  return shareOf(totalCentimes, basisPoints, 10_000 + basisPoints)
}

/** Highest rate first. VAT is rounded once for each rate. */
export function splitVat(amounts: readonly { rate: number; totalCentimes: number }[]): VatShare[] {
  const rates = [...new Set(amounts.map(({ rate }) => rate))].toSorted((a, b) => b - a)
  return rates.map((rate) => {
    const totalCentimes = sumOf(amounts, (amount) => (amount.rate === rate ? amount.totalCentimes : 0))
    return { rate, totalCentimes, vatCentimes: vatIn(totalCentimes, rate) }
  })
}
