import type { Language } from './languages'
import { readNumber } from './numbers'

export const toCentimes = (dirhams: number): number => Math.round(dirhams * 100)
export const toDirhams = (centimes: number): number => centimes / 100

// Arabic takes the French digits and separators, as Moroccan price tags do.
const locales = { en: 'en-US', fr: 'fr-FR', ar: 'fr-FR' }
const twoDecimals = { minimumFractionDigits: 2, maximumFractionDigits: 2 }
// Made when first used: a process's first format takes long, and a server may never need one.
const formats: Partial<Record<Language, Intl.NumberFormat>> = {}

/** `1,299.00` or `1 299,00`, without the currency. */
export function formatAmount(centimes: number, language: Language): string {
  const amounts = (formats[language] ??= new Intl.NumberFormat(locales[language], twoDecimals))
  // Many fonts draw the narrow no-break space too thin to see.
  return amounts.format(toDirhams(centimes)).replaceAll('\u202f', '\u00a0')
}

export const formatMoney = (centimes: number, language: Language): string =>
  `${formatAmount(centimes, language)}\u00a0${language === 'ar' ? 'د.م.' : 'MAD'}`

/**
 * Centimes from an amount as people type it: `149,90`, `1 299,00 DH`, `١٢٩٩`.
 * Null when it is no amount, or could be read two ways, as `1,800` can.
 */
export function readAmount(typed: string): number | null {
  const dirhams = readNumber(typed)
  if (dirhams === null || dirhams < 0) return null
  const centimes = toCentimes(dirhams)
  return Number.isSafeInteger(centimes) && toDirhams(centimes) === dirhams ? centimes : null
}
