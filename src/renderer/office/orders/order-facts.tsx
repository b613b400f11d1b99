import { useTranslation } from 'react-i18next'
import type { Order } from '@shared/models'
import { isRestocked, type OrderStatus } from '@shared/order-status'
import { formatPhone } from '@shared/phone'
import { Pill, type Tone } from '../ui/pill'
import { flagOf, isAwaitingCard } from './card-states'

const tones: Record<OrderStatus, Tone> = {
  new: 'warning',
  confirmed: 'info',
  packed: 'info',
  shipped: 'info',
  delivered: 'success',
  refused: 'danger',
  returned: 'neutral',
  cancelled: 'neutral',
}

export function StatusPill({ order }: { order: Order }) {
  const { t } = useTranslation('orders')
  if (isAwaitingCard(order)) return <Pill tone="neutral">{t('card.onHold')}</Pill>
  return <Pill tone={tones[order.status]}>{t(`status.${order.status}`)}</Pill>
}

export function PaymentPill({ order }: { order: Order }) {
  const { t } = useTranslation('orders')
  const flag = flagOf(order)
  if (flag) return <Pill tone="danger">{t(`card.states.${flag}`)}</Pill>
  if (order.paidAt) return <Pill tone="success">{t('paid')}</Pill>
  if (isAwaitingCard(order)) return <Pill tone="info">{t('card.states.pending')}</Pill>
  if (order.card?.state === 'refunded') return <Pill tone="neutral">{t('card.states.refunded')}</Pill>
  // Cash is not due before delivery, so only a delivered order's is worth a warning.
  return <Pill tone={order.status === 'delivered' ? 'warning' : 'neutral'}>{t('notPaid')}</Pill>
}

export const isPayable = (order: Order): boolean =>
  !order.paidAt && !isRestocked(order.status) && !isAwaitingCard(order)

export function OrderNumber({ number }: { number: number }) {
  return <bdi dir="ltr">#{number}</bdi>
}

/** In right-to-left text the pairs of digits would otherwise come in reverse. */
export function Phone({ phone }: { phone: string }) {
  return <bdi dir="ltr">{formatPhone(phone)}</bdi>
}
