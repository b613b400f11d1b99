import { formatMoney } from '@shared/money'
import { useLanguage } from '@renderer/locales/use-language'

/** Writes centimes with their currency, in the page's language. */
export function useMoney(): (centimes: number) => string {
  const language = useLanguage()
  return (centimes) => formatMoney(centimes, language)
}
