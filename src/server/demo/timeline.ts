import { newId } from '@shared/ids'

export const dayMs = 24 * 60 * 60 * 1000

/** How many days ago each part of the demo's past began. Every product and customer is older than every order. */
export const daysSince = { opening: 365, firstOrder: 90 }

export const daysBefore = (now: Date, days: number): Date => new Date(now.getTime() - days * dayMs)

/** The id and times of a record that was made at `instant` and not touched since. */
export function madeAt(instant: Date): { id: string; createdAt: string; updatedAt: string } {
  const createdAt = instant.toISOString()
  return { id: newId(instant), createdAt, updatedAt: createdAt }
}

/** An instant before the first order: 0 is just before it, and 1 is the shop's opening. */
export function beforeFirstOrder(now: Date, age: number): Date {
  const { opening, firstOrder } = daysSince
  return daysBefore(now, firstOrder + age * (opening - firstOrder))
}
