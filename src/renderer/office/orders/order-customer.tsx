import { useTranslation } from 'react-i18next'
import type { Order } from '@shared/models'
import styles from './order-drawer.module.css'
import { Phone } from './order-facts'

export function OrderCustomer({ order: { customer, address } }: { order: Order }) {
  const { t } = useTranslation('orders')
  return (
    <div className={styles.parties}>
      <section>
        <h3>{t('columns.customer')}</h3>
        <p>
          <bdi>{customer.name}</bdi>
        </p>
        <p>
          <bdi>{customer.email}</bdi>
        </p>
        <p>{customer.phone && <Phone phone={customer.phone} />}</p>
      </section>
      <section>
        <h3>{t('address')}</h3>
        <p>
          <bdi>{address.details}</bdi>
        </p>
        <p>
          <bdi>{`${address.postalCode} ${address.city}`.trim()}</bdi>
        </p>
        <p>
          <Phone phone={address.phone} />
        </p>
      </section>
    </div>
  )
}
