import { useTranslation } from 'react-i18next'
import { formatMoney } from '@shared/money'
import { useLanguage } from '@renderer/locales/use-language'
import type { EventProps } from '../orders/timeline-events'

export function PaperEvent({ name, facts }: EventProps) {
  const { t } = useTranslation('papers')
  const amount = formatMoney(Number(facts.totalCentimes), useLanguage())
  return t(name === 'invoice' ? 'events.invoice' : 'events.creditNote', {
    reference: String(facts.reference),
    amount,
  })
}
