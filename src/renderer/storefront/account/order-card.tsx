import { useTranslation } from 'react-i18next'
import { cityNameIn } from '@shared/cities'
import type { Order } from '@shared/models'
import type { OrderStatus } from '@shared/order-status'
import { formatPhone } from '@shared/phone'
import { useLanguage } from '@renderer/locales/use-language'
import { LineItem } from '../cart/line-item'
import { Totals } from '../cart/totals'
import forms from '../forms/form.module.css'
import account from './account.module.css'
import styles from './order-card.module.css'

const wayToDoor: OrderStatus[] = ['new', 'confirmed', 'packed', 'shipped', 'delivered']

export function OrderCard({ order }: { order: Order }) {
  const { t } = useTranslation('shopper')
  const language = useLanguage()
  const { address, card, status } = order
  const title = t('orders.number', { number: order.number })
  const step = wayToDoor.indexOf(status)
  // By the shopper's own clock, which spares them the download of the shop's time zone rules.
  const day = new Date(order.createdAt).toLocaleDateString(`${language}-MA`, { dateStyle: 'long' })
  const town = `${address.postalCode} ${cityNameIn(language, address.city)}`.trim()

  return (
    <article className={forms.panel} aria-label={title}>
      <header className={account.header}>
        <div>
          <h2>{title}</h2>
          <time className={forms.muted} dateTime={order.createdAt}>
            {day}
          </time>
        </div>
        <p className={styles.status} data-on-its-way={step >= 0}>
          {t(`orders.status.${status}`)}
        </p>
      </header>
      {step >= 0 && (
        <div className={styles.steps} aria-hidden>
          {wayToDoor.map((name, index) => (
            <span key={name} data-done={index <= step} data-name={t(`orders.status.${name}`)} />
          ))}
        </div>
      )}
      {card && card.state !== 'paid' && <p className={forms.callout}>{t(`payment.${card.state}.title`)}</p>}

      <ul>
        {order.lines.map((line) => (
          <LineItem key={line.id} line={line} />
        ))}
      </ul>

      <div className={styles.footer}>
        <dl className={account.facts}>
          <dt>{t('orders.payment')}</dt>
          <dd>
            {t(`orders.${order.paymentMethod}`)} · {t(order.paidAt ? 'orders.paid' : 'orders.notPaid')}
          </dd>
          <dt>{t('totals.delivery')}</dt>
          <dd>{t(order.deliveredAt ? 'orders.status.delivered' : 'orders.notDelivered')}</dd>
          <dt>{t('checkout.address')}</dt>
          <dd>
            <bdi>{address.details}</bdi>
            <br />
            <bdi>{town}</bdi>
          </dd>
          <dt>{t('fields.phone')}</dt>
          <dd>
            <bdi dir="ltr">{formatPhone(address.phone)}</bdi>
          </dd>
        </dl>
        <Totals amounts={order} deliveryLabel={t('totals.delivery')} />
      </div>
    </article>
  )
}
