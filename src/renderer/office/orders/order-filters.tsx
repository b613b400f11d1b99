import { useTranslation } from 'react-i18next'
import { addDays, shopDay } from '@shared/calendar'
import { orderSources } from '@shared/models'
import { orderStatuses } from '@shared/order-status'
import type { OrderQuery } from '@renderer/api/list-query'
import { supports } from '../api'
import { ChoiceFilter } from '../grid/filters'
import { readChoices } from '../grid/list-address'
import { readFigureFilters } from '../today/figure-address'
import { FigureFilter } from '../today/figure-filter'
import { flaggedStates } from './card-states'
import { isKnownStatus } from './order-steps'

const payments = ['paid', 'notPaid', 'awaitingCard', 'flagged'] as const
const paymentFilters: Record<(typeof payments)[number], OrderQuery['filters']> = {
  paid: { isPaid: true },
  notPaid: { isPaid: false },
  awaitingCard: { isAwaitingCard: true },
  flagged: { cardState: [...flaggedStates] },
}
const isKnownPayment = (payment: string): boolean =>
  supports('order-status') || payment === 'paid' || payment === 'notPaid'
const methods = ['cash', 'card'] as const
const periods = ['today', 'week', 'month'] as const
const daysBefore: Record<(typeof periods)[number], number> = { today: 0, week: 6, month: 29 }

export function readOrderFilters(parameters: URLSearchParams): OrderQuery['filters'] {
  const [payment] = readChoices(parameters.get('payment'), payments)
  const [period] = readChoices(parameters.get('period'), periods)
  const statuses = readChoices(parameters.get('status'), orderStatuses)
  return {
    status: statuses,
    // An order that waits for its card is stored as new, and shown as on hold.
    isAwaitingCard: statuses.includes('new') ? false : undefined,
    ...(payment && paymentFilters[payment]),
    source: readChoices(parameters.get('source'), supports('order-status') ? orderSources : []),
    paymentMethod: readChoices(parameters.get('method'), methods),
    createdAt: period && { gte: addDays(shopDay(new Date()), -daysBefore[period]) },
    ...(supports('reports') && readFigureFilters(parameters)),
  }
}

export function OrderFilters() {
  const { t } = useTranslation('orders')
  return (
    <>
      {supports('order-status') ? (
        <ChoiceFilter
          name="source"
          label={t('source.label')}
          choices={orderSources.map((value) => ({ value, label: t(`source.${value}`) }))}
        />
      ) : (
        <ChoiceFilter
          name="status"
          label={t('columns.status')}
          allowsSeveral
          choices={orderStatuses
            .filter(isKnownStatus)
            .map((value) => ({ value, label: t(`status.${value}`) }))}
        />
      )}
      <ChoiceFilter
        name="payment"
        label={t('columns.payment')}
        choices={payments.filter(isKnownPayment).map((value) => ({ value, label: t(value) }))}
      />
      <ChoiceFilter
        name="method"
        label={t('method.label')}
        choices={methods.map((value) => ({ value, label: t(`method.${value}`) }))}
      />
      <ChoiceFilter
        name="period"
        label={t('columns.date')}
        choices={periods.map((value) => ({ value, label: t(`period.${value}`) }))}
      />
      {supports('reports') && <FigureFilter />}
    </>
  )
}
