import { Alert, App, Button, Space } from 'antd'
import { useTranslation } from 'react-i18next'
import type { CardPayment, Order } from '@shared/models'
import { formatMoney } from '@shared/money'
import { can } from '@shared/roles'
import { useLanguage } from '@renderer/locales/use-language'
import { api } from '../api'
import { useChange } from '../data/use-change'
import { useUser } from '../session/session'
import { flagOf, isAwaitingCard } from './card-states'
import styles from './order-drawer.module.css'

type Resolution = Parameters<typeof api.orders.resolveCard>[1]

/** Says why a card order is out of the ordinary, if it is. */
export function CardNotice({ order }: { order: Order }) {
  const { t } = useTranslation('orders')
  const language = useLanguage()
  const { role } = useUser()
  if (isAwaitingCard(order)) {
    return (
      <Alert
        type="info"
        className={styles.notice}
        role="note"
        title={t('card.waiting')}
        description={t('card.waitingText')}
      />
    )
  }

  const flag = flagOf(order)
  if (!flag) return null
  const amounts = {
    received: formatMoney(order.card?.receivedCentimes ?? 0, language),
    total: formatMoney(order.totalCentimes, language),
  }
  // The same figure can only be wrong by being in another currency.
  const isForeign = flag === 'wrong-amount' && amounts.received === amounts.total
  return (
    <Alert
      type="warning"
      className={styles.notice}
      role="note"
      title={t(`card.flags.${flag}`)}
      description={
        <Space orientation="vertical">
          {t(`card.explanations.${isForeign ? 'wrong-currency' : flag}`, amounts)}
          {can(role, 'settlePayments') ? (
            <Resolutions order={order} choices={flag === 'late' ? ['accept', 'refunded'] : ['refunded']} />
          ) : (
            t('card.askManager')
          )}
        </Space>
      }
    />
  )
}

function Resolutions({ order, choices }: { order: Order; choices: Resolution[] }) {
  const { t } = useTranslation(['orders', 'recordForm'])
  const { modal } = App.useApp()
  const resolve = useChange(
    (resolution: Resolution) => api.orders.resolveCard(order.id, resolution),
    (_, resolution) => t(`card.${resolution}.done`, { number: order.number }),
  )

  function ask(resolution: Resolution): void {
    modal.confirm({
      title: t(`card.${resolution}.question`),
      content: t(`card.${resolution}.effect`),
      okText: t(`card.${resolution}.action`),
      cancelText: t('recordForm:cancel'),
      onOk: () => resolve.mutate(resolution),
    })
  }

  return (
    <Space>
      {choices.map((resolution) => (
        <Button key={resolution} disabled={resolve.isPending} onClick={() => ask(resolution)}>
          {t(`card.${resolution}.action`)}
        </Button>
      ))}
    </Space>
  )
}

/** What to look for in the provider's own dashboard. */
export function CardReference({ card: { provider, reference } }: { card: CardPayment }) {
  const { t } = useTranslation('orders')
  return (
    <div role="group" aria-label={t('card.provider')} className={styles.state}>
      <strong>{t('card.provider')}</strong>
      <span>{t(`card.providers.${provider}`)}</span>
      <span className={styles.reference}>
        <bdi>{reference}</bdi>
      </span>
    </div>
  )
}
