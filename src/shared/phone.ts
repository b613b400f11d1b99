import { toLatinDigits } from './text'

/** What is left of a typed phone number without its separators and invisible direction marks. */
export const phoneDigits = (typed: string): string => toLatinDigits(typed).replace(/[\s.\-()/\p{Cf}]/gu, '')

/** A Moroccan number in any usual spelling as ten digits (`0612345678`), or null when it is none. */
export function normalisePhone(typed: string): string | null {
  const match = /^(?:(?:\+|00)?212)?0?([567]\d{8})$/.exec(phoneDigits(typed))
  return match ? `0${match[1]}` : null
}

/** `0612345678` as `06 12 34 56 78`. Anything else comes back as it is. */
export const formatPhone = (phone: string): string =>
  /^0\d{9}$/.test(phone) ? phone.replace(/(\d\d)(?=\d)/g, '$1 ') : phone
