/** What a spreadsheet does by itself to text that looks like something else. */
import { isScientific } from '@shared/cell-text'
import { readNumber } from '@shared/numbers'
import { toLatinDigits } from '@shared/text'
import { type Cell, textOf } from './cells'

/** What Excel turns into a number, a date or a truth value when it opens a CSV file. */
const convertible = /^(?:[-+($€]?[\d\s.,:/-]*\d(?:e[-+]?\d+|\s?[%)€]|\.)?|true|false|vrai|faux)$/i
const dateWithMonth =
  /^(?:\d+[-/ ]?)?(?:jan|f[eé][bv]|ma[riy]|a[pv]r|ju[nli]|a[uo][gûu]|sep|oct|nov|d[eé]c)\p{L}{0,6}\.?(?:[-/ ]?\d+){0,2}$/iu
const looksLikeDate = (text: string): boolean =>
  /^\d+([-/:]\d+){1,2}( [\d:]+)?( [AP]M)?$|^\d+\.\d+\.\d+$/.test(text) ||
  (/\d/.test(text) && dateWithMonth.test(text))

export const isConvertible = (text: string): boolean =>
  text.length <= 64 && (convertible.test(text) || looksLikeDate(text))

/** In any region. */
export function readingsOf(text: string): number[] {
  const bare = text.replace(/\s?[%€]$|^[$€]/, '').replace(/^\((.*)\)$/, '-$1')
  const readings = [Number(bare.replace(',', '.')), readNumber(bare, '.'), readNumber(bare, ',')]
  return readings.filter((number): number is number => Number.isFinite(number))
}

/** Excel shows a long number by its first digits, keeps 15 at most, and saves zeros for the rest. */
function isShortened(original: number, shown: number, hasExponent: boolean): boolean {
  const digits = shown.toExponential().replace(/e.*|\D/g, '').length
  const isCut = original >= 1e15 || (original >= 1e11 && (hasExponent || digits <= 6))
  const lastPlace = 10 ** (Math.floor(Math.log10(original)) + 1 - Math.min(digits, 15))
  return isCut && Math.abs(shown - original) < lastPlace
}

/** Whether a spreadsheet, left to itself, makes this cell of that text: 42 of `0042`, 2 January of `1-2`. */
export function isConversionOf(original: string, cell: Cell): boolean {
  const text = toLatinDigits(textOf(cell))
  if (/^\p{L}+$/u.test(original))
    return (/^[tv]/i.test(original) ? /^(TRUE|VRAI)$/ : /^(FALSE|FAUX)$/).test(text)
  if (looksLikeDate(original)) return typeof cell === 'object' || (looksLikeDate(text) && isExcelDate(text))
  return readingsOf(original).some((number) =>
    readingsOf(text).some((shown) => shown === number || isShortened(number, shown, isScientific(text))),
  )
}

/** Excel writes a date with a month's name or a whole year, so `1-3` for `1-2` is somebody's edit. */
const isExcelDate = (text: string): boolean => /\p{L}|\d[/.]\d+[/.]\d{4}|^\d{4}-\d\d-\d\d|:/u.test(text)
