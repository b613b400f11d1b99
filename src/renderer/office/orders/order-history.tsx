import { useQuery } from '@tanstack/react-query'
import type { TFunction } from 'i18next'
import { useTranslation } from 'react-i18next'
import { formatShopTime } from '@shared/calendar'
import { type Activity, cardStates, type Order } from '@shared/models'
import { orderStatuses } from '@shared/order-status'
import { can } from '@shared/roles'
import { useLanguage } from '@renderer/locales/use-language'
import { api } from '../api'
import { keys } from '../data/query-keys'
import { useUser } from '../session/session'
import { describeError } from '../ui/describe-error'
import { UndoButton } from '../ui/use-toast'
import styles from './order-drawer.module.css'

function describe({ changes }: Activity, order: Order, t: TFunction<'orders'>): string {
  // A bulk change comes with its first rows only, and they all changed alike.
  const own = changes.filter((change) => change.id === order.id)
  const fields = (own.length > 0 ? own : changes).flatMap((change) => change.fields)
  const valueOf = (name: string): unknown => fields.find(({ field }) => field === name)?.now
  const status = orderStatuses.find((known) => known === valueOf('status'))
  const cardState = cardStates.find((known) => known === valueOf('cardState'))
  if (cardState) {
    return [t(`card.history.${cardState}`), status && t(`status.${status}`)].filter(Boolean).join(' · ')
  }
  if (status) return t(`status.${status}`)
  return t(valueOf('paidAt') ? 'paid' : 'notPaid')
}

/** The steps taken, newest first. The last one can be undone here long after its toast has gone. */
export function OrderHistory({ order }: { order: Order }) {
  const { t } = useTranslation('orders')
  const language = useLanguage()
  const { role } = useUser()
  const { data, error } = useQuery({
    queryKey: [...keys.one('orders', order.id), 'history'],
    queryFn: ({ signal }) => api.activity.list({ filters: { record: order.id } }, signal),
  })
  const steps = (data?.items ?? []).filter(({ changes }) => changes[0]?.kind === 'update')
  const undoIds = new Set(steps.map((step) => step.undoneBy))
  const lastStanding = steps.find(({ id, undoneBy }) => !undoIds.has(id) && undoneBy === null)

  return (
    <section>
      <h3>{t(can(role, 'seeAllActivity') ? 'history.all' : 'history.own')}</h3>
      {error && <p role="alert">{describeError(error)}</p>}
      <ol className={styles.history} aria-label={t('history.all')}>
        {steps.map((step) => {
          const state = describe(step, order, t)
          return (
            <li key={step.id}>
              <span>{undoIds.has(step.id) ? t('history.backTo', { state }) : state}</span>
              <bdi className={styles.quiet}>{step.actor?.name ?? t('history.automatic')}</bdi>
              {step === lastStanding && step.canUndo && (
                <UndoButton activityId={step.id}>
                  {step.changeCount > 1 ? t('history.undoAll', { total: step.changeCount }) : undefined}
                </UndoButton>
              )}
              <time dateTime={step.createdAt}>{formatShopTime(step.createdAt, language)}</time>
            </li>
          )
        })}
        <li>
          <span>{t('history.placed')}</span>
          <time dateTime={order.createdAt}>{formatShopTime(order.createdAt, language)}</time>
        </li>
      </ol>
    </section>
  )
}
