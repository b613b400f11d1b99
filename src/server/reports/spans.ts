import { sql } from 'kysely'
import { addDays, startOfShopDay } from '@shared/calendar'
import type { Period } from '@shared/reports'
import type { Condition } from '../platform/database/search'

export const isWithin = (column: string, { from, to }: Period): Condition =>
  sql`${sql.ref(column)} >= ${startOfShopDay(from)} and ${sql.ref(column)} < ${startOfShopDay(addDays(to, 1))}`

const isMonday = (day: string): boolean => new Date(day).getUTCDay() === 1
const isFirstOfMonth = (day: string): boolean => day.endsWith('-01')

/** Cuts a period into days, or where those would be too many bars, into calendar weeks or months. */
export function spansOf({ from, to }: Period): Period[] {
  const days: string[] = []
  for (let day = from; day <= to; day = addDays(day, 1)) days.push(day)
  const beginsLongSpan = days.length <= 200 ? isMonday : isFirstOfMonth

  const spans: Period[] = []
  for (const day of days) {
    const last = spans.at(-1)
    if (!last || days.length <= 45 || beginsLongSpan(day)) spans.push({ from: day, to: day })
    else last.to = day
  }
  return spans
}
