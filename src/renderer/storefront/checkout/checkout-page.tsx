import { useQuery } from '@tanstack/react-query'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import { Link } from 'react-router-dom'
import { limits } from '@shared/limits'
import cartStyles from '../cart/cart.module.css'
import { asLine, LineItem } from '../cart/line-item'
import { PendingPayment } from '../cart/pending-payment'
import { FreeDeliveryProgress, Totals } from '../cart/totals'
import { Field, LongField, PhoneField } from '../forms/field'
import forms from '../forms/form.module.css'
import { Submit } from '../forms/submit'
import { paths } from '../paths'
import { queryClient, shopQuery } from '../queries'
import { useShopper } from '../session/require-shopper'
import { cartQuery } from '../session/session'
import { BrowseAllLink } from '../ui/browse-all-link'
import controls from '../ui/controls.module.css'
import { Loaded, Skeleton } from '../ui/loaded'
import { Notice } from '../ui/notice'
import { PageHeading } from '../ui/page-heading'
import { ChangesNotice } from './changes-notice'
import styles from './checkout.module.css'
import { CityPicker } from './city-picker'
import { PaymentMethods } from './payment-methods'
import { type CheckoutStart, useCheckout } from './use-checkout'
import { checkoutQuery } from './use-priced-cart'

const skeleton = <Skeleton height="480px" />

export function CheckoutPage() {
  const { t } = useTranslation('shopper')
  const checkout = useQuery(checkoutQuery(useShopper()))
  const shop = useQuery(shopQuery)
  return (
    <>
      <PageHeading title={t('checkout.title')} />
      <Loaded query={checkout} skeleton={skeleton}>
        {(cart) =>
          cart?.lines.length ? (
            <Loaded query={shop} skeleton={skeleton}>
              {({ cardProvider }) => <CheckoutForm cart={cart} cardProvider={cardProvider} />}
            </Loaded>
          ) : (
            <NothingToOrder />
          )
        }
      </Loaded>
    </>
  )
}

function NothingToOrder() {
  const { t } = useTranslation('shopper')
  return (
    <Notice icon="bag" title={t('failed.empty-cart')}>
      <div className={forms.buttons}>
        <Link to={paths.orders} className={controls.secondary}>
          {t('orders.title')}
        </Link>
        <BrowseAllLink />
      </div>
    </Notice>
  )
}

function CheckoutForm(start: CheckoutStart) {
  const { t } = useTranslation('shopper')
  const user = useShopper()
  const { form, cart, method, isPriced, refused } = useCheckout(start)
  // What the cart's page showed, so that a change on the way here is told too.
  const [seen] = useState(() => {
    const shown = queryClient.getQueryData(cartQuery(user).queryKey)
    return shown?.id === start.cart.id ? shown : start.cart
  })

  return (
    <form className={cartStyles.columns} {...form.props}>
      <div className={forms.stack}>
        <PendingPayment cart={cart} />
        <PaymentMethods
          cardProvider={start.cardProvider}
          value={method}
          error={form.errorOf('method')}
          onChange={(chosen) => form.set('method', chosen)}
        />
        <section className={forms.panel}>
          <h2>{t('totals.delivery')}</h2>
          <LongField
            label={t('checkout.address')}
            hint={t('checkout.addressHint')}
            rows={2}
            autoComplete="street-address"
            maxLength={limits.noteMax}
            {...form.field('details')}
          />
          <PhoneField hint={t('checkout.phoneHint')} {...form.field('phone')} />
          <div className={styles.place}>
            <CityPicker
              value={form.values.city}
              error={form.errorOf('city')}
              onChange={(city) => form.set('city', city)}
            />
            <Field
              label={t('checkout.postalCode')}
              inputMode="numeric"
              autoComplete="postal-code"
              maxLength={20}
              {...form.field('postalCode')}
            />
          </div>
        </section>
      </div>

      <section className={`${forms.panel} ${cartStyles.summary}`} aria-label={t('totals.title')}>
        <div className={cartStyles.lineControls}>
          <h2>{t('totals.title')}</h2>
          <Link to={paths.cart} className={controls.link}>
            {t('checkout.backToCart')}
          </Link>
        </div>
        <ul>
          {cart.lines.map((line) => (
            <LineItem key={line.id} line={asLine(line)} />
          ))}
        </ul>
        <div aria-live="polite" aria-busy={!isPriced}>
          <Totals amounts={cart} deliveryLabel={t('totals.delivery')} />
        </div>
        {cart.deliveryCentimes > 0 && <FreeDeliveryProgress amounts={cart} />}
        <ChangesNotice seen={seen} now={cart} refused={refused} />
        <Submit label={t(method === 'card' ? 'checkout.pay' : 'checkout.order')} {...form.status} />
      </section>
    </form>
  )
}
