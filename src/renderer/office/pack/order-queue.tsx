import { useQuery } from '@tanstack/react-query'
import { Checkbox } from 'antd'
import { type ReactNode, useState } from 'react'
import { useTranslation } from 'react-i18next'
import type { OrderStatus } from '@shared/order-status'
import { sumOf } from '@shared/vat'
import type { OrderQuery, Selection } from '@renderer/api/list-query'
import { useLanguage } from '@renderer/locales/use-language'
import { api } from '../api'
import { keys } from '../data/query-keys'
import { OrderNumber } from '../orders/order-facts'
import { formatCount } from '../ui/format-count'
import { LoadFailed, Loading } from '../ui/notice'
import styles from './pack.module.css'

const ordersShown = 50

interface OrderQueueProps {
  status: Extract<OrderStatus, 'confirmed' | 'refused'>
  openId: string | undefined
  onOpen: (orderId: string) => void
  /** What can be done with the ticked orders, or with all of them while none is. */
  actions?: (orders: Selection<OrderQuery>, count: number) => ReactNode
}

/** The orders that a station waits for, oldest first. */
export function OrderQueue({ status, openId, onOpen, actions }: OrderQueueProps) {
  const { t } = useTranslation('warehouse')
  const language = useLanguage()
  const [ticked, setTicked] = useState<string[]>([])
  const query: OrderQuery = { filters: { status: [status] }, sort: 'createdAt', limit: ordersShown }
  const { data, error, refetch } = useQuery({
    queryKey: keys.list('orders', query),
    queryFn: ({ signal }) => api.orders.list(query, signal),
  })
  const { items = [], total = 0 } = data ?? {}
  const ids = items.map(({ id }) => id).filter((id) => ticked.includes(id))
  const selection = ids.length > 0 ? { ids } : { query: { filters: query.filters }, except: [], count: total }

  return (
    <aside className={styles.queue} aria-label={t(`queue.${status}`)}>
      <h2>
        {t(`queue.${status}`)} {data && <span>{formatCount(total, language)}</span>}
      </h2>
      {total > 0 && actions && (
        <div className={styles.actions}>{actions(selection, ids.length || total)}</div>
      )}
      {!data && (error ? <LoadFailed error={error} onRetry={refetch} /> : <Loading />)}
      {data && total === 0 && <p>{t(`queue.empty.${status}`)}</p>}
      <ul>
        {items.map(({ id, number, customer, address, lines }) => (
          <li key={id} aria-current={id === openId}>
            {actions && (
              <Checkbox
                aria-label={t('queue.select', { number })}
                checked={ids.includes(id)}
                onChange={({ target }) =>
                  setTicked(target.checked ? [...ids, id] : ids.filter((one) => one !== id))
                }
              />
            )}
            <button type="button" onClick={() => onOpen(id)}>
              <strong>
                <OrderNumber number={number} />
              </strong>
              <span>{t('queue.units', { count: sumOf(lines, (line) => line.quantity) })}</span>
              <small>
                <bdi>{customer.name}</bdi> · <bdi>{address.city}</bdi>
              </small>
            </button>
          </li>
        ))}
      </ul>
      {total > items.length && <p>{t('queue.more', { total: total - items.length })}</p>}
    </aside>
  )
}
