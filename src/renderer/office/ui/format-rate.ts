import type { Language } from '@shared/languages'

/** A share from 0 to 1 as a whole percentage, or a dash where there is nothing to take a share of. */
export function formatRate(rate: number | null, language: Language): string {
  if (rate === null) return '—'
  return `${Math.round(rate * 100)}${language === 'fr' ? '\u00a0' : ''}%`
}
