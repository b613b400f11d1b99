import { PhoneOutlined, WhatsAppOutlined } from '@ant-design/icons'
import { useEffect, useRef } from 'react'
import { useTranslation } from 'react-i18next'
import { formatShopTime } from '@shared/calendar'
import type { OrderCall } from '@shared/calls'
import { languageNames } from '@shared/languages'
import { useLanguage } from '@renderer/locales/use-language'
import { BlacklistButton } from '../customers/blacklist'
import { CustomerOrders } from '../customers/customer-orders'
import { CustomerTotals } from '../customers/customer-totals'
import { useShop } from '../data/use-shop'
import orderStyles from '../orders/order-drawer.module.css'
import { Phone } from '../orders/order-facts'
import { OrderLines } from '../orders/order-lines'
import { isOnTop } from '../ui/layers'
import { Pill } from '../ui/pill'
import { CallWarnings } from './call-warnings'
import styles from './confirm.module.css'
import { telLink, whatsAppLink } from './contact-links'
import { KeyButton } from '../ui/key-button'

const pastOrdersShown = 5

export function CallCard({ call, isLost }: { call: OrderCall; isLost: boolean }) {
  const { t } = useTranslation(['calls', 'orders', 'customers'])
  const language = useLanguage()
  const shop = useShop()
  const { order, customer } = call
  const { address } = order

  // A screen reader says who is next, and a held Enter finds no button under it.
  const heading = useRef<HTMLHeadingElement>(null)
  useEffect(() => {
    if (isOnTop(heading.current)) heading.current?.focus()
  }, [])

  return (
    <div className={styles.call} data-lost={isLost}>
      <article className={styles.order} tabIndex={0} aria-label={t('orders:title', { number: order.number })}>
        <header>
          <p className={styles.facts}>
            <strong>{t('orders:title', { number: order.number })}</strong>
            <span>{formatShopTime(order.createdAt, language)}</span>
            <span>{t(`orders:source.${order.source}`)}</span>
            <Pill tone="neutral">{languageNames[order.language]}</Pill>
            {order.paidAt && <Pill tone="success">{t('orders:paid')}</Pill>}
          </p>
          <h2 ref={heading} tabIndex={-1}>
            <bdi>{order.customer.name}</bdi>
          </h2>
          {customer ? (
            <div className={styles.contact}>
              <Phone phone={customer.phone} />
              {!isLost && (
                <>
                  <KeyButton letter="T" icon={<PhoneOutlined aria-hidden />} href={telLink(customer.phone)}>
                    {t('call')}
                  </KeyButton>
                  <KeyButton
                    letter="W"
                    icon={<WhatsAppOutlined aria-hidden />}
                    href={whatsAppLink(customer.phone, order, shop?.name ?? '')}
                    target="_blank"
                    rel="noreferrer"
                  >
                    {t('orders:source.whatsapp')}
                  </KeyButton>
                </>
              )}
            </div>
          ) : (
            <p>{t('noPhone', { email: order.customer.email })}</p>
          )}
        </header>
        <div className={styles.warnings}>
          <CallWarnings call={call} />
        </div>
        <div className={orderStyles.sections}>
          <section>
            <h3>{t('orders:address')}</h3>
            <p>
              <bdi>{address.details}</bdi>
            </p>
            <strong>
              <bdi>{`${address.postalCode} ${address.city}`.trim() || t('noCity')}</bdi>
            </strong>
          </section>
          <OrderLines order={order} />
        </div>
      </article>
      {customer && (
        <aside className={styles.customer} aria-label={t('record')}>
          <h3>{t('record')}</h3>
          <CustomerTotals customer={customer} />
          {customer.orderCount > 1 ? (
            <CustomerOrders customer={customer} limit={pastOrdersShown} />
          ) : (
            <p>{t('firstOrder')}</p>
          )}
          <BlacklistButton customer={customer} />
        </aside>
      )}
    </div>
  )
}
