import { isDay } from '@shared/calendar'
import { toLatinDigits } from '@shared/text'
import { type Cell, dayOfSerial, textOf } from './cells'

const dayOf = (year: string, month: string, day: string): string =>
  `${year.padStart(4, '20')}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`

/** The days that a cell may mean: two for `01/02/2026`, and none for what is no date. */
export function possibleDays(cell: Cell): string[] {
  const text = toLatinDigits(textOf(cell))
  if (/^\d{5}([.,]\d+)?$/.test(text)) return [dayOfSerial(parseInt(text, 10))]

  const [, first = '', second = '', third = ''] = /^(\d+)[-/.](\d+)[-/.](\d+)/.exec(text) ?? []
  const days =
    first.length === 4
      ? [dayOf(first, second, third)]
      : [dayOf(third, second, first), dayOf(third, first, second)]
  return [...new Set(days)].filter(isDay)
}
