import { useTranslation } from 'react-i18next'
import type { EventProps } from '../orders/timeline-events'

export default function PackingEvent({ facts }: EventProps) {
  const { t } = useTranslation('warehouse')
  return t('pack.event', { count: Number(facts.units) })
}
