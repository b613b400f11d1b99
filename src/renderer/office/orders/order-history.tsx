import type { TFunction } from 'i18next'
import { useTranslation } from 'react-i18next'
import { type Activity, cardStates, type Order } from '@shared/models'
import { orderStatuses } from '@shared/order-status'
import { can } from '@shared/roles'
import { RecordHistory } from '../activity/record-history'
import { useUser } from '../session/session'

function stateAfter({ changes }: Activity, t: TFunction<'orders'>): string {
  const fields = changes.flatMap((change) => change.fields)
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
  const { t: tActivity } = useTranslation('activity')
  const { role } = useUser()

  function describe(activity: Activity): string | null {
    if (activity.changes[0]?.kind !== 'update') return null
    const state = stateAfter(activity, t)
    return activity.action === 'undo' ? t('history.backTo', { state }) : state
  }

  return (
    <section>
      <h3>{tActivity(can(role, 'seeAllActivity') ? 'history.all' : 'history.own')}</h3>
      <RecordHistory record={order} describe={describe} origin={t('history.placed')} offersUndo />
    </section>
  )
}
