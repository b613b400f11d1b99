import { addDays, shopDay } from '@shared/calendar'
import type { Language } from '@shared/languages'

const monthsOffered = 36

/** The shop's current month (`2026-12`), then those before it. */
export function recentMonths(): string[] {
  const months: string[] = []
  for (
    let day = shopDay(new Date());
    months.length < monthsOffered;
    day = addDays(`${day.slice(0, 7)}-01`, -1)
  ) {
    months.push(day.slice(0, 7))
  }
  return months
}

export const formatMonth = (month: string, language: Language): string =>
  new Date(`${month}-01`).toLocaleDateString(`${language}-MA`, {
    month: 'long',
    year: 'numeric',
    timeZone: 'UTC',
  })
