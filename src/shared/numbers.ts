/** The one reader of numbers as people type, paste and save them. */
import { toLatinDigits } from './text'

export const decimalMarks = ['.', ','] as const
export type DecimalMark = (typeof decimalMarks)[number]

// Thousands are parted by spaces or by the other mark, the same one throughout.
const spellings = {
  '.': /^([-+]?)(\d*|[1-9]\d{0,2}([ ,])\d{3}(?:\3\d{3})*)(?:\.(\d*))?$/,
  ',': /^([-+]?)(\d*|[1-9]\d{0,2}([ .])\d{3}(?:\3\d{3})*)(?:,(\d*))?$/,
}
const dirhamMark = /^(?:dirhams?|dhs?|mad|درهم|د\.? ?م)\.?|(?:dirhams?|dhs?|mad|درهم|دراهم|د\.? ?م)\.?$/i

function tidy(typed: string): string {
  return toLatinDigits(typed)
    .replace(/\p{Cf}/gu, '')
    .replace(/[\s٬'’]+/g, ' ')
    .trim()
    .replace(dirhamMark, '')
    .replace(/[٫،]/, ',')
    .replace('−', '-')
    .trim()
}

/** The number that the text is if `mark` is its decimal mark, or null. */
export function readNumberWith(typed: string, mark: DecimalMark): number | null {
  const [, sign, whole = '', , decimals = ''] = spellings[mark].exec(tidy(typed)) ?? []
  if (!whole && !decimals) return null
  const number = Number(`${sign}0${whole.replace(/\D/g, '')}.${decimals}`)
  // A larger one would come back with other digits, or as Infinity.
  return Math.abs(number) <= Number.MAX_SAFE_INTEGER ? number : null
}

/**
 * Reads `149,90`, `1 299,00 DH`, `1,299.50` or `١٢٩٩`. `mark` settles only what could be read two ways, as `1,800`
 * can; without it that is null, like anything that is no number.
 */
export function readNumber(typed: string, mark?: DecimalMark): number | null {
  const withPoint = readNumberWith(typed, '.')
  const withComma = readNumberWith(typed, ',')
  if (withPoint === null || withComma === null || withPoint === withComma) return withPoint ?? withComma
  return mark ? readNumberWith(typed, mark) : null
}

/** The two numbers that a text such as `1,800` could be. Nothing for any other text. */
export function readingsInDoubt(typed: string): { small: number; large: number } | undefined {
  const withPoint = readNumberWith(typed, '.')
  const withComma = readNumberWith(typed, ',')
  if (withPoint === null || withComma === null || withPoint === withComma) return undefined
  return { small: Math.min(withPoint, withComma), large: Math.max(withPoint, withComma) }
}

/** A whole number from zero, such as `1 200` or `١٢`; null for anything else. */
export function readCount(typed: string): number | null {
  const count = readNumber(typed)
  return count !== null && count >= 0 && Number.isInteger(count) ? count : null
}
