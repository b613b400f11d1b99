import { Button } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { formatShopTime } from '@shared/calendar'
import type { Order } from '@shared/models'
import { useLanguage } from '@renderer/locales/use-language'
import { supports } from '../api'
import { useHoldOn } from '../live/use-hold'
import { FinishButton } from '../ui/finish-button'
import { Pill } from '../ui/pill'
import { CardReference } from './card-payment'
import styles from './order-drawer.module.css'
import { isPayable, PaymentPill } from './order-facts'
import { progressOf, stepsFrom, useOrderSteps, usualStatuses, usualStepFrom } from './order-steps'
import { StatusSelect } from './status-select'

/** How far the order has come, and whether it is paid and delivered. */
export function OrderProgress({ order }: { order: Order }) {
  const { t } = useTranslation('orders')
  const language = useLanguage()
  const { pay, step } = useOrderSteps()
  const { status, paidAt, deliveredAt, paymentMethod } = order
  const reached = progressOf(status)
  const isDelivered = status === 'delivered'

  return (
    <>
      {reached >= 0 && supports('order-status') && (
        <ol className={styles.track} aria-label={t('progress')}>
          {usualStatuses.map((usual, position) => (
            <li key={usual} data-reached={position <= reached} aria-current={usual === status && 'step'}>
              {t(`status.${usual}`)}
            </li>
          ))}
        </ol>
      )}
      <div className={styles.states}>
        {(order.reason ?? order.reasonNote) && (
          <State
            label={t('reason')}
            pill={<span>{order.reason && t(`reasons.${order.reason}`)}</span>}
            details={[order.reasonNote]}
          />
        )}
        <State
          label={t('columns.payment')}
          pill={<PaymentPill order={order} />}
          details={[t(`method.${paymentMethod}`), paidAt && formatShopTime(paidAt, language)]}
        >
          {isPayable(order) && (
            <Button size="small" loading={pay.isPending} onClick={() => pay.mutate(order)}>
              {t('markPaid')}
            </Button>
          )}
        </State>
        {order.card && <CardReference card={order.card} />}
        <State
          label={t('delivery')}
          pill={
            <Pill tone={isDelivered ? 'success' : 'neutral'}>
              {t(isDelivered ? 'status.delivered' : 'notDelivered')}
            </Pill>
          }
          details={[isDelivered ? deliveredAt && formatShopTime(deliveredAt, language) : null]}
        >
          {stepsFrom(order).includes('delivered') && (
            <Button
              size="small"
              loading={step.isPending}
              onClick={() => step.mutate({ order, status: 'delivered' })}
            >
              {t('mark.delivered')}
            </Button>
          )}
        </State>
      </div>
    </>
  )
}

interface StateProps {
  label: string
  pill: ReactNode
  details: (string | null)[]
  /** The button that changes the state. */
  children?: ReactNode
}

function State({ label, pill, details, children }: StateProps) {
  return (
    <div role="group" aria-label={label} className={styles.state}>
      <strong>{label}</strong>
      {pill}
      <span className={styles.quiet}>{details.filter(Boolean).join(' · ')}</span>
      {children}
    </div>
  )
}

/** Every step that the order can take from here, with the usual one a single press away. */
export function NextStep({ order }: { order: Order }) {
  const { t } = useTranslation('orders')
  const { step } = useOrderSteps()
  const statuses = stepsFrom(order)
  const usual = usualStepFrom(order)
  const unlessHeld = useHoldOn(order.id, order.status)

  function takeUsualStep(): void {
    if (usual && !step.isPending) unlessHeld(() => step.mutate({ order, status: usual }))
  }

  if (!supports('order-status')) return <p className={styles.closed}>{t('final')}</p>
  if (statuses.length === 0) return <p className={styles.closed}>{t('closed')}</p>
  return (
    <div role="group" aria-label={t('nextStep')} className={styles.nextStep}>
      <StatusSelect
        key={order.status}
        statuses={statuses}
        isSaving={step.isPending}
        onSave={(status, details) => step.mutate({ order, status, ...details })}
      >
        {usual && (
          <FinishButton inDrawer onClick={takeUsualStep}>
            {t(`mark.${usual}`)}
          </FinishButton>
        )}
      </StatusSelect>
    </div>
  )
}
