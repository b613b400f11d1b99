import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Order } from '@shared/models'
import { StatusPill } from '../orders/order-facts'
import styles from '../scanner/station.module.css'

/** The order on the bench, with its buttons. */
export function OrderHeading({ order, children }: { order: Order; children: ReactNode }) {
  const { t } = useTranslation('orders')
  return (
    <div className={styles.bar}>
      <h2>{t('title', { number: order.number })}</h2>
      <StatusPill order={order} />
      <span className={`${styles.grow} ${styles.quiet}`}>
        <bdi>{order.customer.name}</bdi> · <bdi>{order.address.city}</bdi>
      </span>
      {children}
    </div>
  )
}
