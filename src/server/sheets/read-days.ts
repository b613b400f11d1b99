import { isDay } from '@shared/calendar'
import { fold, toLatinDigits } from '@shared/text'
import { type Cell, dayOfSerial, textOf } from './cells'

// In English and French, whole or cut short.
const months = 'jan f mar a[pv] ma[yi] jui?n jui?l a[uo] s o n d'
  .split(' ')
  .map((start) => new RegExp(`^${start}`))

const dayOf = (year: string, month: string, day: string): string =>
  `${year.padStart(4, '20')}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`

/** The days that a cell may mean: two for `01/02/2026`, and none for what is no date. */
export function possibleDays(cell: Cell): string[] {
  const text = toLatinDigits(textOf(cell))
  if (/^\d{5}([.,]\d+)?$/.test(text)) return [dayOfSerial(parseInt(text, 10))]

  const [, day, name = '', year = ''] = /^(\d+)[- ](\p{L}+)\.?[- ](\d+)/u.exec(fold(text)) ?? []
  if (day) return [dayOf(year, String(months.findIndex((month) => month.test(name)) + 1), day)].filter(isDay)

  const [, first = '', second = '', third = ''] = /^(\d+)[-/.](\d+)[-/.](\d+)/.exec(text) ?? []
  const days =
    first.length === 4
      ? [dayOf(first, second, third)]
      : [dayOf(third, second, first), dayOf(third, first, second)]
  return [...new Set(days)].filter(isDay)
}
