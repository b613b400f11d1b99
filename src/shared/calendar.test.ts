import moment from 'moment-timezone/builds/moment-timezone-with-data-1970-2030.js'
import { expect, test } from 'vitest'
import { addDays, atShopTime, daysOfMonth, isDay, shopClock, shopDay, startOfShopDay } from './calendar'

const zone = 'Africa/Casablanca'
const halfHourMs = 1_800_000

test('around every change of clock, and long before and after, the calendar agrees with moment-timezone', () => {
  const changes = moment.tz.zone(zone).untils.filter(Number.isFinite)
  expect(changes.length).toBeGreaterThan(40)
  for (const changeMs of [...changes, Date.parse('1971-01-01'), Date.parse('2099-01-01')]) {
    for (let step = -6; step <= 6; step++) {
      const ms = changeMs + step * halfHourMs
      for (const instant of [new Date(ms - 1).toISOString(), new Date(ms).toISOString()]) {
        expect(shopClock(instant)).toBe(moment.tz(instant, zone).format('YYYY-MM-DD HH:mm'))
        expect(shopDay(instant)).toBe(moment.tz(instant, zone).format('YYYY-MM-DD'))
      }
      // Read as a time on the wall, these include the hours that are skipped and repeated.
      const [day, time] = new Date(ms).toISOString().slice(0, 16).split('T')
      expect(atShopTime(day, time)).toBe(moment.tz(`${day} ${time}`, zone).toISOString())
      expect(startOfShopDay(day)).toBe(moment.tz(day, zone).toISOString())
    }
  }
})

test('days and months are counted across leap days and new years', () => {
  expect(addDays('2028-02-28', 2)).toBe('2028-03-01')
  expect(addDays('2027-01-01', -1)).toBe('2026-12-31')
  expect(daysOfMonth('2027-02')).toEqual({ gte: '2027-02-01', lt: '2027-03-01' })
  expect(daysOfMonth('2026-12')).toEqual({ gte: '2026-12-01', lt: '2027-01-01' })
})

test('only a real day, written in full, is a day', () => {
  expect(['2028-02-29', '0001-01-01', '9999-12-31'].filter(isDay)).toHaveLength(3)
  const others = ['2027-02-29', '2026-04-31', '2026-13-01', '2026-1-1', '2026-12', '2026-12-31T00:00Z']
  expect([...others, '+012026-12-31', '2026-12-31\n', 'Invalid date', ''].filter(isDay)).toEqual([])
})

test('nonsense throws nothing, and gives no day', () => {
  expect([addDays('soon', 1), shopDay('soon'), startOfShopDay('soon')].filter(isDay)).toEqual([])
})
