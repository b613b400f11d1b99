import type { Language } from './languages'
import { clockPeriods } from './shop-zone'

const dayMs = 86_400_000

/** The date whose UTC fields are those of the shop's clock. */
function onShopWall(instant: Date | string): Date {
  const utcMs = new Date(instant).getTime()
  const period = clockPeriods.find(({ untilMs }) => utcMs < untilMs)
  return new Date(utcMs + (period?.aheadMs ?? 0))
}

/** Nonsense gives nonsense and does not throw: a schema's later checks also run on what its first refused. */
const isoOf = (date: Date): string => (Number.isNaN(date.getTime()) ? 'Invalid date' : date.toISOString())

const utcDayOf = (date: Date): string => isoOf(date).replace(/T.*/, '')

/** The shop's calendar day (`2026-12-31`) at an instant. */
export const shopDay = (instant: Date | string): string => utcDayOf(onShopWall(instant))

export const isDay = (text: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(text) && utcDayOf(new Date(text)) === text

export const addDays = (day: string, days: number): string =>
  utcDayOf(new Date(Date.parse(day) + days * dayMs))

/** The first day of a month (`2026-12`), and that of the next. */
export const daysOfMonth = (month: string): { gte: string; lt: string } => ({
  gte: `${month}-01`,
  lt: addDays(`${month}-01`, 31).replace(/\d\d$/, '01'),
})

/**
 * The instant at which the shop's clock shows a time (`18:30`) on a day. A time that it shows twice is the first,
 * and one that it skips is read on the clock as it was before.
 */
export function atShopTime(day: string, time: string): string {
  const wallMs = Date.parse(`${day}T${time}Z`)
  const period = clockPeriods.find(({ untilMs, aheadMs }, index) => {
    const nextAheadMs = clockPeriods[index + 1]?.aheadMs ?? aheadMs
    return wallMs < untilMs + Math.max(aheadMs, nextAheadMs)
  })
  return isoOf(new Date(wallMs - (period?.aheadMs ?? 0)))
}

/** The instant, in ISO form, at which a shop day begins. */
export const startOfShopDay = (day: string): string => atShopTime(day, '00:00')

const locales: Record<Language, string> = { en: 'en-GB', fr: 'fr-MA', ar: 'ar-MA' }
const formats = new Map<string, Intl.DateTimeFormat>()

function formatAsUtc(date: Date, language: Language, withTime: boolean): string {
  const key = `${language} ${withTime}`
  let format = formats.get(key)
  if (!format) {
    const time = withTime ? ({ hour: '2-digit', minute: '2-digit', hourCycle: 'h23' } as const) : {}
    const day = { day: 'numeric', month: 'short', year: 'numeric' } as const
    format = new Intl.DateTimeFormat(locales[language], { ...day, ...time, timeZone: 'UTC' })
    formats.set(key, format)
  }
  return format.format(date)
}

export const formatDay = (day: string, language: Language): string =>
  formatAsUtc(new Date(day), language, false)

/** An instant as the clock on the shop's wall showed it. */
export const formatShopTime = (instant: string, language: Language): string =>
  formatAsUtc(onShopWall(instant), language, true)

/** `2026-12-31 23:30`, for files. */
export const shopClock = (instant: string): string =>
  onShopWall(instant).toISOString().slice(0, 16).replace('T', ' ')
