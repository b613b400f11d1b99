import { keepPreviousData, useQuery } from '@tanstack/react-query'
import { useTranslation } from 'react-i18next'
import { useLocation } from 'react-router-dom'
import forms from '../forms/form.module.css'
import { useShopper } from '../session/require-shopper'
import { ownedBy, shopper } from '../session/session'
import { BrowseAllLink } from '../ui/browse-all-link'
import { isolate } from '../ui/isolate'
import { Skeleton } from '../ui/loaded'
import { Notice } from '../ui/notice'
import { PagedList } from '../ui/paged-list'
import { usePage } from '../ui/pagination'
import { usePageTitle } from '../ui/use-page-title'
import { OrderCard } from './order-card'

const ordersPerPage = 5

export function OrdersPage() {
  const { t } = useTranslation('shopper')
  const user = useShopper()
  const page = usePage()
  const { placedNumber } = (useLocation().state ?? {}) as { placedNumber?: number }
  const orders = useQuery({
    ...ownedBy(user, 'orders', page),
    queryFn: ({ signal }) => shopper.orders.list({ page, limit: ordersPerPage }, signal),
    placeholderData: keepPreviousData,
    staleTime: 0,
    gcTime: 0,
  })
  usePageTitle(t('orders.title'))

  const empty = (
    <Notice icon="bag" title={t('orders.empty')}>
      <BrowseAllLink />
    </Notice>
  )
  return (
    <div className={forms.stack}>
      <h1>{t('orders.greeting', { name: isolate(user.name) })}</h1>
      {placedNumber && (
        <p role="status" className={forms.callout} data-tone="good">
          {t('orders.placed', { number: placedNumber })}
        </p>
      )}
      <PagedList query={orders} skeleton={<Skeleton height="320px" />} empty={empty}>
        {(items) => (
          <div className={forms.stack}>
            {items.map((order) => (
              <OrderCard key={order.id} order={order} />
            ))}
          </div>
        )}
      </PagedList>
    </div>
  )
}
