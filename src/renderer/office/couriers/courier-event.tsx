import { useTranslation } from 'react-i18next'
import { formatMoney } from '@shared/money'
import { useLanguage } from '@renderer/locales/use-language'
import type { EventProps } from '../orders/timeline-events'

const byHand = ['received', 'written-off', 'paid-to-shop'] as const

/** One line of an order's timeline. */
export function CourierEvent({ name, facts }: EventProps) {
  const { t } = useTranslation('couriers')
  const language = useLanguage()
  const { courier, trackingNumber, outcome, amountCentimes, gapCentimes } = facts
  const amount = formatMoney(Number(amountCentimes ?? 0), language)
  if (name === 'handedOver') return t('events.handedOver', { courier, trackingNumber })
  const action = byHand.find((one) => one === name)
  if (action) return t(`events.${action}`, { amount })

  if (outcome === 'refused' || outcome === 'returned') return t(`events.${outcome}`, { courier })
  const gap = Number(gapCentimes)
  if (!amountCentimes) return t('events.delivered', { courier })
  if (gap === 0) return t('events.paid', { courier, amount })
  return t(gap > 0 ? 'events.short' : 'events.over', {
    courier,
    amount,
    gap: formatMoney(Math.abs(gap), language),
  })
}
