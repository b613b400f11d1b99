import { useQuery } from '@tanstack/react-query'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import { Link, Navigate } from 'react-router-dom'
import type { Cart, User } from '@shared/models'
import { can } from '@shared/roles'
import forms from '../forms/form.module.css'
import { loginPath, paths } from '../paths'
import { StaffNotice } from '../session/require-shopper'
import { cartQuery, shopper, userQuery } from '../session/session'
import { BrowseAllLink } from '../ui/browse-all-link'
import controls from '../ui/controls.module.css'
import { Confirm } from '../ui/confirm'
import { Loaded, Skeleton } from '../ui/loaded'
import { Notice } from '../ui/notice'
import { PageHeading } from '../ui/page-heading'
import styles from './cart.module.css'
import { CouponBox } from './coupon-box'
import { EditableLine } from './editable-line'
import { PendingPayment } from './pending-payment'
import { shortagesIn } from './shortages'
import { FreeDeliveryProgress, Totals } from './totals'
import { useCartEdit } from './use-cart-edit'

const skeleton = <Skeleton height="320px" />

export function CartPage() {
  const query = useQuery(userQuery)
  const [wasLoggedIn, setWasLoggedIn] = useState(false)
  if (query.data && !wasLoggedIn) setWasLoggedIn(true)
  return (
    <Loaded query={query} skeleton={skeleton}>
      {(user) => {
        if (!user) return wasLoggedIn ? <Navigate to={loginPath(paths.cart)} replace /> : <VisitorsCart />
        return can(user.role, 'shop') ? <ShoppersCart user={user} /> : <StaffNotice />
      }}
    </Loaded>
  )
}

function VisitorsCart() {
  const { t } = useTranslation('shopper')
  return (
    <>
      <PageHeading title={t('cart.title')} />
      <Notice icon="bag" title={t('cart.empty')} hint={t('cart.visitor')}>
        <Link to={loginPath(paths.cart)} className={controls.button}>
          {t('login.title')}
        </Link>
      </Notice>
    </>
  )
}

function ShoppersCart({ user }: { user: User }) {
  const { t } = useTranslation('shopper')
  const query = useQuery(cartQuery(user))
  const empty = (
    <Notice icon="bag" title={t('cart.empty')}>
      <BrowseAllLink />
    </Notice>
  )
  return (
    <>
      <PageHeading title={t('cart.title')} />
      <Loaded query={query} skeleton={skeleton}>
        {(cart) => (cart?.lines.length ? <FilledCart cart={cart} /> : empty)}
      </Loaded>
    </>
  )
}

function FilledCart({ cart }: { cart: Cart }) {
  const { t } = useTranslation('shopper')
  return (
    <div className={styles.columns}>
      <div className={forms.stack}>
        <PendingPayment cart={cart} />
        <div className={forms.panel}>
          <ul aria-label={t('cart.lines')}>
            {cart.lines.map((line) => (
              <EditableLine key={line.id} cart={cart} line={line} />
            ))}
          </ul>
        </div>
        <ClearCart />
      </div>

      <section className={`${forms.panel} ${styles.summary}`} aria-label={t('totals.title')}>
        <h2>{t('totals.title')}</h2>
        <CouponBox cart={cart} />
        <Totals amounts={cart} />
        <FreeDeliveryProgress amounts={cart} note={t('cart.deliveryNext')} />
        {shortagesIn(cart).length > 0 ? (
          <p className={forms.callout}>{t('cart.mendShortages')}</p>
        ) : (
          <Link to={paths.checkout} className={controls.button}>
            {t('cart.checkout')}
          </Link>
        )}
      </section>
    </div>
  )
}

function ClearCart() {
  const { t } = useTranslation('shopper')
  const edit = useCartEdit()
  const [isAsking, setIsAsking] = useState(false)
  return (
    <div>
      <button type="button" className={controls.link} onClick={() => setIsAsking(true)}>
        {t('cart.clear')}
      </button>
      {isAsking && (
        <Confirm
          question={t('cart.clearQuestion')}
          action={t('cart.clear')}
          onConfirm={() => edit.mutate(shopper.cart.clear)}
          onClose={() => setIsAsking(false)}
        />
      )}
    </div>
  )
}
