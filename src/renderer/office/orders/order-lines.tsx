import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Order, OrderLine } from '@shared/models'
import type { Totals } from '@shared/pricing'
import { ColorName } from '../product-form/color-name'
import { Money } from '../ui/money'
import { Thumbnail } from '../ui/thumbnail'
import styles from './order-drawer.module.css'

/** What was sold, at the titles and prices of that day, and what it came to. */
export function OrderLines({ order }: { order: Order }) {
  const { t } = useTranslation('orders')
  return (
    <section>
      <h3>{t('items')}</h3>
      <ul className={styles.lines} aria-label={t('items')}>
        {order.lines.map((line) => (
          <Line key={line.id} line={line} />
        ))}
      </ul>
      <OrderTotals totals={order} coupon={order.coupon} />
    </section>
  )
}

export function OrderTotals({ totals, coupon }: { totals: Totals; coupon?: Order['coupon'] }) {
  const { t } = useTranslation('orders')
  const { subtotalCentimes, discountCentimes, deliveryCentimes, totalCentimes } = totals
  return (
    <dl className={styles.totals}>
      <Total label={t('subtotal')}>
        <Money centimes={subtotalCentimes} />
      </Total>
      {(coupon || discountCentimes > 0) && (
        <Total label={coupon ? t('coupon', coupon) : t('discount')}>
          <Money centimes={-discountCentimes} />
        </Total>
      )}
      <Total label={t('deliveryFee')}>
        {deliveryCentimes > 0 ? <Money centimes={deliveryCentimes} /> : t('free')}
      </Total>
      <Total label={t('columns.total')}>
        <Money centimes={totalCentimes} />
      </Total>
    </dl>
  )
}

function Line({ line: { picture, title, sku, color, quantity, unitCentimes } }: { line: OrderLine }) {
  return (
    <li>
      <Thumbnail folder="products" file={picture} size={40} />
      <div>
        <bdi>{title}</bdi>
        <p className={styles.variant}>
          {color && <ColorName color={color} />}
          {sku && <bdi>{sku}</bdi>}
        </p>
      </div>
      <span className={styles.quiet}>
        <Money centimes={unitCentimes} /> × {quantity}
      </span>
      <Money centimes={unitCentimes * quantity} />
    </li>
  )
}

function Total({ label, children }: { label: string; children: ReactNode }) {
  return (
    <div>
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  )
}
