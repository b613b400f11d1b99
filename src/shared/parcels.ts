import { addDays, startOfShopDay } from './calendar'
import { toLatinDigits } from './text'

/** `refused` is still with its courier. `back` has been scanned in, or has gone out again as another parcel. */
export const parcelStates = ['out', 'delivered', 'refused', 'back'] as const
export type ParcelState = (typeof parcelStates)[number]

/** What a courier says of a parcel. */
export const outcomes = ['delivered', 'refused', 'returned'] as const
export type Outcome = (typeof outcomes)[number]

/** `oz-0042 ` and `OZ0042` are one tracking number. So are `0042` and `42`, as spreadsheets drop the zeros. */
export const trackingKeyOf = (trackingNumber: string): string =>
  toLatinDigits(trackingNumber.normalize('NFKC'))
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]/gu, '')
    .replace(/^0+(?=\d+$)/, '')

export const trackingPrefixPattern = /^[A-Za-z0-9-]{0,12}$/

/** With `H`, a made tracking number is the one that the packing slip carries. */
export const courierDefaults = { phone: null, trackingPrefix: 'H', payoutDays: 7 }

/** For how many days cash has been owed: each band runs from its day up to the next one's. */
export const ageBands = [0, 8, 15, 31] as const

/** The instants between which a debt began, if it is at least `leastDays` old today and not yet `untilDays`. */
export function owedBetween(
  today: string,
  leastDays: number,
  untilDays?: number,
): { gte?: string; lt: string } {
  const endOfDay = (daysAgo: number): string => startOfShopDay(addDays(today, 1 - daysAgo))
  return { gte: untilDays === undefined ? undefined : endOfDay(untilDays), lt: endOfDay(leastDays) }
}

export const statementFields = [
  'tracking',
  'order',
  'status',
  'day',
  'cash',
  'fee',
  'returnFee',
  'net',
] as const
export type StatementField = (typeof statementFields)[number]

/** What a status word can mean. `unpaid` is delivered with the cash still to come, and `pending` is on its way. */
export const meanings = ['delivered', 'unpaid', 'refused', 'returned', 'pending'] as const
export type Meaning = (typeof meanings)[number]

/** What becomes of a statement's line. Those from `seen` on record nothing. */
export const verdicts = [
  'paid',
  'short',
  'over',
  'delivered',
  'refused',
  'fee',
  'seen',
  'pending',
  'total',
  'unknown',
  'unknown-word',
  'impossible',
  'unreadable',
] as const
export type Verdict = (typeof verdicts)[number]

export const statementNotes = [
  'by-order',
  'other-courier',
  'sent-again',
  'to-scan-in',
  'completes',
  'restated',
  'cash-ignored',
  'fee-differs',
  'net-differs',
  'total-differs',
] as const
export type StatementNote = (typeof statementNotes)[number]
