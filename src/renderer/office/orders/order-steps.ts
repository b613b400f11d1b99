import { useTranslation } from 'react-i18next'
import type { Order } from '@shared/models'
import { isEditable, nextStatuses, type OrderStatus, type StepDetails } from '@shared/order-status'
import { api, supports } from '../api'
import { useChange } from '../data/use-change'
import { isAwaitingCard } from './card-states'

/** The way of an order that goes well. */
export const usualStatuses = ['new', 'confirmed', 'packed', 'shipped', 'delivered'] as const

/** How far along the usual way a status lies, or -1 for one that has left it. */
export const progressOf = (status: OrderStatus): number =>
  usualStatuses.findIndex((usual) => usual === status)

/** Without steps of its own, a server knows only whether an order has been delivered. */
export const isKnownStatus = (status: OrderStatus): boolean =>
  supports('order-status') || status === 'new' || status === 'delivered'

export const stepsFrom = (order: Order): readonly OrderStatus[] =>
  isAwaitingCard(order) ? ['cancelled'] : nextStatuses[order.status].filter(isKnownStatus)

export const canBeChanged = (order: Order): boolean =>
  supports('order-status') && isEditable(order.status) && !isAwaitingCard(order)

/** The step that most orders take from here, if any. */
export function usualStepFrom(order: Order) {
  if (progressOf(order.status) < 0) return undefined
  const [, ...steps] = usualStatuses
  return steps.find((step) => stepsFrom(order).includes(step))
}

/** The changes to one order, from its row or its drawer. Each ends in a toast that offers to undo it. */
export function useOrderSteps() {
  const { t } = useTranslation('orders')
  return {
    pay: useChange(
      (order: Order) => api.orders.markPaid(order.id),
      (_, { number }) => t('nowPaid', { number }),
    ),
    step: useChange(
      ({ order, status, ...details }: StepDetails & { order: Order; status: OrderStatus }) =>
        api.orders.setStatus(order.id, status, { ...details, from: order.status }),
      (_, { order, status }) => t('nowIs', { number: order.number, status: t(`status.${status}`) }),
    ),
  }
}
