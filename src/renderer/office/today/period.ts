import { addDays, formatDay, isDay } from '@shared/calendar'
import type { Language } from '@shared/languages'
import { type Period, periodDaysMax } from '@shared/reports'

export const presets = ['today', 'week', 'month', 'lastMonth', 'quarter', 'year'] as const
export type Preset = (typeof presets)[number]

const daysIn = { today: 1, week: 7, month: 30, quarter: 90, year: 365 }
const firstOfMonth = (day: string): string => `${day.slice(0, 8)}01`

export function periodOf(preset: Preset, today: string): Period {
  if (preset !== 'lastMonth') return { from: addDays(today, 1 - daysIn[preset]), to: today }
  const to = addDays(firstOfMonth(today), -1)
  return { from: firstOfMonth(to), to }
}

export const isPeriod = ({ from, to }: Period): boolean =>
  isDay(from) && isDay(to) && from <= to && to < addDays(from, periodDaysMax)

export const formatPeriod = ({ from, to }: Partial<Period>, language: Language): string =>
  [...new Set([from, to])].map((day) => (day ? formatDay(day, language) : '…')).join(' – ')
