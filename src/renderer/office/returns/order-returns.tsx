import { useQuery } from '@tanstack/react-query'
import { Button } from 'antd'
import { type SyntheticEvent, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { useNavigate } from 'react-router-dom'
import { formatShopTime } from '@shared/calendar'
import type { Order } from '@shared/models'
import { isReturnable, type OrderReturn } from '@shared/returns'
import { useLanguage } from '@renderer/locales/use-language'
import { api, supports } from '../api'
import { useChange } from '../data/use-change'
import { goodsQuery } from '../pack/order-goods'
import { AmountInput } from '../ui/amount-input'
import styles from './returns.module.css'

/** The money often goes back days after the goods came. */
function RefundForm({ one }: { one: OrderReturn }) {
  const { t } = useTranslation('warehouse')
  const [centimes, setCentimes] = useState<number | null>(one.refundCentimes)
  const save = useChange(
    () => api.warehouse.setRefund(one.id, centimes ?? 0),
    () => t('returns.refundSaved'),
  )
  const isValid = (centimes ?? 0) >= 0

  function submit(event: SyntheticEvent): void {
    event.preventDefault()
    if (isValid) save.mutate()
  }

  return (
    <form className={styles.refund} onSubmit={submit}>
      <label>
        {t('returns.refund')}
        <AmountInput
          className={styles.amount}
          status={isValid ? undefined : 'error'}
          value={centimes}
          onChange={setCentimes}
        />
      </label>
      {(centimes ?? 0) !== one.refundCentimes && (
        <Button htmlType="submit" disabled={!isValid} loading={save.isPending}>
          {t('returns.saveRefund')}
        </Button>
      )}
    </form>
  )
}

/** On an order's drawer. */
export function OrderReturns({ order }: { order: Order }) {
  const { t } = useTranslation('warehouse')
  const language = useLanguage()
  const navigate = useNavigate()
  const isOpen = isReturnable(order.status)
  const enabled = supports('warehouse') && (isOpen || order.status === 'returned')
  const { returns = [], paidCentimes = 0 } = useQuery({ ...goodsQuery(order.id), enabled }).data ?? {}
  if (!enabled || (!isOpen && returns.length === 0)) return null

  return (
    <section className={styles.returns} aria-label={t('stations.returns')}>
      <header>
        <h3>{t('stations.returns')}</h3>
        {isOpen && (
          <Button size="small" onClick={() => void navigate(`/admin/returns?order=${order.id}`)}>
            {t('returns.start')}
          </Button>
        )}
      </header>
      {returns.map((one) => (
        <article key={one.id}>
          <p>
            {formatShopTime(one.createdAt, language)} {one.note && <bdi>· {one.note}</bdi>}
          </p>
          {one.lines.map(({ lineId, restocked, writtenOff }) => (
            <div key={lineId}>
              <bdi>{order.lines.find(({ id }) => id === lineId)?.title}</bdi>
              <span>{t('returns.units', { restocked, writtenOff })}</span>
            </div>
          ))}
          {paidCentimes > 0 && <RefundForm key={one.refundCentimes} one={one} />}
        </article>
      ))}
    </section>
  )
}
