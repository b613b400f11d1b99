import { useTranslation } from 'react-i18next'
import type { Order } from '@shared/models'
import { isRestocked, type OrderStatus } from '@shared/order-status'
import { formatPhone } from '@shared/phone'
import { Pill, type Tone } from '../ui/pill'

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

export function StatusPill({ status }: { status: OrderStatus }) {
  const { t } = useTranslation('orders')
  return <Pill tone={tones[status]}>{t(`status.${status}`)}</Pill>
}

export function PaymentPill({ order }: { order: Order }) {
  const { t } = useTranslation('orders')
  if (order.paidAt) return <Pill tone="success">{t('paid')}</Pill>
  // Cash is not due before delivery, so only a delivered order's is worth a warning.
  return <Pill tone={order.status === 'delivered' ? 'warning' : 'neutral'}>{t('notPaid')}</Pill>
}

export const isPayable = ({ paidAt, status }: Order): boolean => !paidAt && !isRestocked(status)

export function OrderNumber({ number }: { number: number }) {
  return <bdi dir="ltr">#{number}</bdi>
}

/** In right-to-left text the pairs of digits would otherwise come in reverse. */
export function Phone({ phone }: { phone: string }) {
  return <bdi dir="ltr">{formatPhone(phone)}</bdi>
}
