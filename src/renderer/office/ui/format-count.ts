import type { Language } from '@shared/languages'

const english = new Intl.NumberFormat('en-US')
const french = new Intl.NumberFormat('fr-FR')

/** `12,500` or `12 500`, with the digits and separators that amounts have. Translations write `{{count, number}}`. */
export const formatCount = (count: number, language: Language): string =>
  (language === 'en' ? english : french).format(count).replaceAll('\u202f', '\u00a0')
