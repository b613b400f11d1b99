import { useQuery } from '@tanstack/react-query'
import { useEffect } from 'react'
import { useTranslation } from 'react-i18next'
import { Link, useParams } from 'react-router-dom'
import type { CardState } from '@shared/models'
import type { PaymentStatus } from '@renderer/api/shopper-api'
import { refreshCart } from '../cart/use-cart-edit'
import { NotFoundPage } from '../errors/not-found-page'
import { paths } from '../paths'
import { isMissing } from '../queries'
import { shopper } from '../session/session'
import controls from '../ui/controls.module.css'
import type { IconName } from '../ui/icon'
import { Loaded, Skeleton } from '../ui/loaded'
import { Notice } from '../ui/notice'
import { useMoney } from '../ui/use-money'
import { usePageTitle } from '../ui/use-page-title'

const pollMs = 2000

const outcomes: Record<CardState, { icon: IconName; next: 'cart' | 'orders' }> = {
  pending: { icon: 'refresh', next: 'cart' },
  paid: { icon: 'check', next: 'orders' },
  abandoned: { icon: 'bag', next: 'cart' },
  late: { icon: 'warning', next: 'orders' },
  'wrong-amount': { icon: 'warning', next: 'orders' },
  refunded: { icon: 'check', next: 'orders' },
}

/** Where a card payment ends. The provider's word may reach the shop after the shopper does. */
export function PaymentPage() {
  const { token = '' } = useParams()
  const query = useQuery({
    queryKey: ['payment', token],
    queryFn: () => shopper.checkout.payment(token),
    refetchInterval: ({ state }) => state.data?.state === 'pending' && pollMs,
  })
  if (isMissing(query.error)) return <NotFoundPage />
  return (
    <Loaded query={query} skeleton={<Skeleton height="320px" />}>
      {(payment) => <Outcome {...payment} />}
    </Loaded>
  )
}

function Outcome({ state, orderNumber, totalCentimes }: PaymentStatus) {
  const { t } = useTranslation('shopper')
  const money = useMoney()
  const { icon, next } = outcomes[state]
  const title = t(`payment.${state}.title`)
  usePageTitle(title)
  useEffect(() => {
    if (state !== 'pending') void refreshCart()
  }, [state])

  const hint = t(`payment.${state}.hint`, { number: orderNumber, total: money(totalCentimes) })
  return (
    <div role="status">
      <Notice isPage icon={icon} title={title} hint={hint}>
        <Link to={paths[next]} className={controls.button}>
          {t(next === 'cart' ? 'checkout.backToCart' : 'orders.title')}
        </Link>
      </Notice>
    </div>
  )
}
