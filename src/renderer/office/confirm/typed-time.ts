import { toLatinDigits } from '@shared/text'

/** What the digit keys of an AZERTY keyboard type without Shift, from 0 to 9. */
const azertyDigits = 'à&é"\'(-è_ç'

/** `18:30`, `18h30`, `1830` or `9`, as `HH:mm`; null for anything else. */
export function readTime(typed: string): string | null {
  const isUnshifted = !/\d/.test(typed)
  const digits = toLatinDigits(typed)
    .trim()
    .replace(/./g, (key) =>
      isUnshifted && azertyDigits.includes(key) ? String(azertyDigits.indexOf(key)) : key,
    )
  const [, hours, minutes = '00'] = /^([01]?\d|2[0-3])\s*[:h.]?\s*([0-5]\d)?$/i.exec(digits) ?? []
  return hours ? `${hours.padStart(2, '0')}:${minutes}` : null
}
