import { formatMoney } from '@shared/money'
import { useLanguage } from '@renderer/locales/use-language'

export function Money({ centimes }: { centimes: number }) {
  return <bdi>{formatMoney(centimes, useLanguage())}</bdi>
}
