/** The call queue's rules, and what it shows of one call. */
import { addDays, atShopTime, shopClock } from './calendar'
import type { Customer } from './customers'
import type { Order } from './models'
import type { reasonsFor } from './order-status'

/** A hidden browser tab runs its timers once a minute, so a hold outlasts two of those. */
export const holdMs = 180_000
export const renewHoldMs = 30_000
export const callBackDaysMax = 14
/** From this many unanswered calls on, the page suggests giving up. */
export const attemptsEnough = 4

const callingHours = { from: '09:00', until: '21:00' }
const retryMinutes = [30, 120, 240]

/** When to try again after this many unanswered calls: later each time, and never at night. */
export function retryTime(attempts: number, now: string): string {
  const minutes = retryMinutes[attempts - 1] ?? 24 * 60
  const instant = new Date(Date.parse(now) + minutes * 60_000).toISOString()
  const [day = '', time = ''] = shopClock(instant).split(' ')
  if (time < callingHours.from) return atShopTime(day, callingHours.from)
  return time < callingHours.until ? instant : atShopTime(addDays(day, 1), callingHours.from)
}

export type CancelReason = (typeof reasonsFor.cancelled)[number]

export type CallOutcome =
  | { outcome: 'confirmed' }
  | { outcome: 'noAnswer' }
  | { outcome: 'callBack'; at: string; note?: string }
  | { outcome: 'cancelled'; reason: CancelReason; note?: string }

export interface CallProgress {
  /** Calls that nobody answered. */
  attempts: number
  callAt: string | null
  /** The customer asked to be called at `callAt`. */
  isPromised: boolean
  note: string | null
}

export interface OrderCall extends CallProgress {
  order: Order
  /** Null for an order without a phone number. */
  customer: Customer | null
  /** The customer's other live orders for one of the same products. */
  duplicates: Pick<Order, 'id' | 'number' | 'status' | 'createdAt'>[]
}

/** Counts of orders. */
export interface CallQueue {
  due: number
  later: number
  nextAt: string | null
}

/** What one person at the desk has before them. */
export interface CallTurn {
  call: OrderCall | null
  queue: CallQueue
}
