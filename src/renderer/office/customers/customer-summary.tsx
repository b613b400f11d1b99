import { useQuery } from '@tanstack/react-query'
import { useTranslation } from 'react-i18next'
import { Link } from 'react-router-dom'
import { customerIdOf } from '@shared/customers'
import { api, supports } from '../api'
import { keys } from '../data/query-keys'
import { Pill } from '../ui/pill'
import styles from './customers.module.css'

/** For an order's drawer: how this number's other parcels went, and the way to them. */
export function CustomerSummary({ phone }: { phone: string }) {
  const { t } = useTranslation('customers')
  const id = customerIdOf(phone)
  const { data: customer } = useQuery({
    queryKey: keys.one('customers', id),
    queryFn: ({ signal }) => api.customers.get(id, signal),
    enabled: supports('customers') && phone !== '',
  })
  if (!customer) return null
  const { orderCount, refusals, blacklistReason } = customer
  return (
    <p>
      <Link className={styles.summary} to={`/admin/customers/${id}`}>
        {t('summary.orders', { count: orderCount })}
        {refusals > 0 && ` · ${t('summary.refusals', { count: refusals })}`}
      </Link>{' '}
      {blacklistReason && <Pill tone="danger">{t('kinds.blacklisted')}</Pill>}
    </p>
  )
}
