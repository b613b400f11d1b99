import { useQuery } from '@tanstack/react-query'
import { useTranslation } from 'react-i18next'
import { Link } from 'react-router-dom'
import { formatDay, shopDay } from '@shared/calendar'
import type { Customer } from '@shared/customers'
import { useLanguage } from '@renderer/locales/use-language'
import { api } from '../api'
import { keys } from '../data/query-keys'
import { OrderNumber, StatusPill } from '../orders/order-facts'
import { ordersBehind } from '../today/figure-address'
import { joinList } from '../ui/join-list'
import { Money } from '../ui/money'
import { LoadFailed, Loading } from '../ui/notice'
import styles from './customers.module.css'

/** A customer's latest orders, and the way to the rest. */
export function CustomerOrders({ customer: { phone }, limit }: { customer: Customer; limit: number }) {
  const { t } = useTranslation(['customers', 'orders'])
  const language = useLanguage()
  const query = { filters: { phone }, limit }
  const {
    data: page,
    error,
    refetch,
  } = useQuery({
    queryKey: keys.list('orders', query),
    queryFn: ({ signal }) => api.orders.list(query, signal),
  })
  if (!page) return error ? <LoadFailed error={error} onRetry={refetch} /> : <Loading />

  return (
    <div>
      <ul className={styles.orders} aria-label={t('orderCount')}>
        {page.items.map((order) => (
          <li key={order.id}>
            <Link to={ordersBehind({ phone }, `/admin/orders/${order.id}`)}>
              <span>
                <OrderNumber number={order.number} /> · <Money centimes={order.totalCentimes} />
              </span>
              <StatusPill order={order} />
              <small>
                <span>{formatDay(shopDay(order.createdAt), language)} ·</span>{' '}
                <bdi>
                  {order.reason
                    ? t(`orders:reasons.${order.reason}`)
                    : joinList(order.lines.map(({ title }) => title))}
                </bdi>
              </small>
            </Link>
          </li>
        ))}
      </ul>
      {page.total > limit && (
        <Link className={styles.all} to={ordersBehind({ phone })}>
          {t('allOrders', { total: page.total })}
        </Link>
      )}
    </div>
  )
}
