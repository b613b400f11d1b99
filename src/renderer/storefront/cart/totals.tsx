import { useQuery } from '@tanstack/react-query'
import { useTranslation } from 'react-i18next'
import type { Totals as Amounts } from '@shared/pricing'
import forms from '../forms/form.module.css'
import { shopQuery } from '../queries'
import { useMoney } from '../ui/use-money'
import styles from './totals.module.css'

interface TotalsProps {
  amounts: Amounts
  /** Names the delivery's row. Without it, the total is of the goods alone. */
  deliveryLabel?: string
}

export function Totals({ amounts, deliveryLabel }: TotalsProps) {
  const { t } = useTranslation('shopper')
  const money = useMoney()
  const { subtotalCentimes, discountCentimes, deliveryCentimes, totalCentimes } = amounts
  return (
    <dl className={styles.totals}>
      <Row label={t('totals.subtotal')} value={money(subtotalCentimes)} />
      {discountCentimes > 0 && <Row label={t('totals.discount')} value={`− ${money(discountCentimes)}`} />}
      {deliveryLabel && (
        <Row
          label={deliveryLabel}
          value={deliveryCentimes > 0 ? money(deliveryCentimes) : t('totals.free')}
        />
      )}
      <Row label={t('totals.total')} value={money(totalCentimes)} />
    </dl>
  )
}

function Row({ label, value }: { label: string; value: string }) {
  return (
    <div>
      <dt>{label}</dt>
      <dd>{value}</dd>
    </div>
  )
}

/** How far the goods are from free delivery, in a shop that offers it. `note` shows until delivery is free. */
export function FreeDeliveryProgress({ amounts, note }: { amounts: Amounts; note?: string }) {
  const { t } = useTranslation('shopper')
  const money = useMoney()
  const threshold = useQuery(shopQuery).data?.freeDeliveryFromCentimes
  const remark = note && <p className={forms.muted}>{note}</p>
  if (!threshold) return remark

  const goodsCentimes = amounts.subtotalCentimes - amounts.discountCentimes
  const missing = threshold - goodsCentimes
  return (
    <div className={styles.freeDelivery}>
      <p>{missing > 0 ? t('totals.toFreeDelivery', { amount: money(missing) }) : t('totals.freeDelivery')}</p>
      <div className={styles.track}>
        <div style={{ width: `${Math.min(100, (goodsCentimes / threshold) * 100)}%` }} />
      </div>
      {missing > 0 && remark}
    </div>
  )
}
