import { usualCityName } from '@shared/cities'
import { normalisePhone, phoneDigits } from '@shared/phone'
import { type Condition, matchesKeyword } from '../platform/database/search'
import type { Db } from '../platform/database/tables'
import { soundsOf } from './name-sounds'

/** A phone number, whole or begun, is looked for as it is stored, however it was typed. */
export function asStored(keyword: string): string {
  const digits = phoneDigits(keyword)
  if (!/^\+?\d+$/.test(digits)) return keyword
  return normalisePhone(keyword) ?? digits.replace(/^(\+|00)2120?/, '0')
}

/** What else a keyword may stand for: a slip's barcode, a city, or a name in another spelling. */
function otherReading(keyword: string): string | undefined {
  const slip = /^h(\d+)$/i.exec(keyword.trim())
  if (slip) return `#${slip[1]}`
  if (!/^[\p{L}\p{M}\s'’-]+$/u.test(keyword)) return undefined
  const city = usualCityName(keyword)
  if (city !== keyword.trim()) return city
  const sounds = soundsOf(keyword)
  // One consonant would match half the customers.
  return /\w.*\w/.test(sounds) ? sounds : undefined
}

/** The keyword as typed. Only if that finds nothing is it read another way, so that near misses never crowd a hit. */
export async function searchOrders(keyword: string, db: Db): Promise<Condition> {
  const asTyped = await matchesKeyword(db, 'orders', asStored(keyword))
  const other = otherReading(keyword)
  if (!other) return asTyped
  const hit = await db.selectFrom('orders').select('seq').where(asTyped).limit(1).executeTakeFirst()
  return hit ? asTyped : matchesKeyword(db, 'orders', other)
}
