import { isDay } from '@shared/calendar'
import { toLatinDigits } from '@shared/text'

const dayFirst = /^(\d{1,2})[/.-](\d{1,2})[/.-](\d{4})$/

/** `31/12/2026`, `1.2.2027` or `2026-12-31`, as a calendar day; null for anything else. */
export function readDay(typed: string): string | null {
  const day = toLatinDigits(typed)
    .trim()
    .replace(dayFirst, (_, date: string, month: string, year: string) =>
      [year, month.padStart(2, '0'), date.padStart(2, '0')].join('-'),
    )
  return isDay(day) ? day : null
}

/** A calendar day as it is typed. No time is involved, so this computer's zone cannot shift it. */
export const writeDay = (day: string): string => day.split('-').toReversed().join('/')
