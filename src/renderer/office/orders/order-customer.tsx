import { useTranslation } from 'react-i18next'
import type { Order } from '@shared/models'
import { CustomerSummary } from '../customers/customer-summary'
import styles from './order-drawer.module.css'
import { Phone } from './order-facts'

export function OrderCustomer({ order: { customer, address, source } }: { order: Order }) {
  const { t } = useTranslation(['orders', 'office'])
  return (
    <div className={styles.parties}>
      <section>
        <h3>{t('columns.customer')}</h3>
        <p>
          <bdi>{customer.name || t('office:erasedCustomer')}</bdi>
        </p>
        <p>
          <bdi>{source === 'web' ? customer.email : t(`history.placed.${source}`)}</bdi>
        </p>
        <p>{customer.phone && customer.phone !== address.phone && <Phone phone={customer.phone} />}</p>
        <CustomerSummary phone={address.phone} />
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
