import { useTranslation } from 'react-i18next'
import { formatMoney } from '@shared/money'
import { useLanguage } from '@renderer/locales/use-language'
import type { EventProps } from '../orders/timeline-events'

export default function ReturnEvent({ name, facts }: EventProps) {
  const { t } = useTranslation('warehouse')
  const refundCentimes = Number(facts.refundCentimes)
  const refund = t('returns.events.refunded', { amount: formatMoney(refundCentimes, useLanguage()) })
  if (name === 'refunded') return refund
  const units = t('returns.units', {
    restocked: Number(facts.restocked),
    writtenOff: Number(facts.writtenOff),
  })
  const words = t(name === 'undone' ? 'returns.events.undone' : 'returns.events.recorded', { units })
  return refundCentimes > 0 ? `${words} · ${refund}` : words
}
