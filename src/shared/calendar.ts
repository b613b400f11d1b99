// The zone rules come with the library because those in Node 20 and older browsers are an hour wrong for Morocco.
import moment from 'moment-timezone/builds/moment-timezone-with-data-1970-2030.js'
import type { Language } from './languages'

const shopZone = 'Africa/Casablanca'
const dayFormat = 'YYYY-MM-DD'

/** The shop's calendar day (`2026-12-31`) at an instant. */
export const shopDay = (instant: Date | string): string =>
  moment.tz(new Date(instant), shopZone).format(dayFormat)

export const isDay = (text: string): boolean => moment.utc(text, dayFormat, true).isValid()

export const addDays = (day: string, days: number): string =>
  moment.utc(day).add(days, 'days').format(dayFormat)

/** The first day of a month (`2026-12`), and that of the next. */
export const daysOfMonth = (month: string): { gte: string; lt: string } => ({
  gte: `${month}-01`,
  lt: moment.utc(`${month}-01`).add(1, 'month').format(dayFormat),
})

/** The instant, in ISO form, at which a shop day begins. */
export const startOfShopDay = (day: string): string => moment.tz(day, shopZone).toISOString()

/** The instant at which the shop's clock shows a time (`18:30`) on a day. */
export const atShopTime = (day: string, time: string): string =>
  moment.tz(`${day} ${time}`, shopZone).toISOString()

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

/** The date whose UTC fields are those of the shop's clock. It makes no moment, as lists and files need a great many. */
function onShopWall(instant: string): Date {
  const utcMs = Date.parse(instant)
  const minutesBehind = moment.tz.zone(shopZone)?.utcOffset(utcMs) ?? 0
  return new Date(utcMs - minutesBehind * 60_000)
}

/** An instant as the clock on the shop's wall showed it. */
export const formatShopTime = (instant: string, language: Language): string =>
  formatAsUtc(onShopWall(instant), language, true)

/** `2026-12-31 23:30`, for files. */
export const shopClock = (instant: string): string =>
  onShopWall(instant).toISOString().slice(0, 16).replace('T', ' ')
