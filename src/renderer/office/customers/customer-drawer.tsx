import { QuestionOutlined } from '@ant-design/icons'
import { useQuery } from '@tanstack/react-query'
import { Button } from 'antd'
import { useTranslation } from 'react-i18next'
import { useNavigate, useParams } from 'react-router-dom'
import { api } from '../api'
import { telLink } from '../confirm/contact-links'
import { isRefusal } from '../data/query-client'
import { keys } from '../data/query-keys'
import { Phone } from '../orders/order-facts'
import { ListDrawer } from '../ui/list-drawer'
import { LoadFailed, Loading, Notice } from '../ui/notice'
import { useGoTo } from '../ui/use-go-to'
import { BlacklistAlert, BlacklistButton } from './blacklist'
import { CustomerOrders } from './customer-orders'
import { CustomerTotals } from './customer-totals'
import styles from './customers.module.css'
import { PersonalDataButton } from './personal-data'

const ordersShown = 20

export function CustomerDrawer() {
  const { t } = useTranslation(['customers', 'orders'])
  const navigate = useNavigate()
  const goTo = useGoTo()
  const { id = '' } = useParams()
  const {
    data: customer,
    error,
    refetch,
  } = useQuery({
    queryKey: keys.one('customers', id),
    queryFn: ({ signal }) => api.customers.get(id, signal),
  })

  function content() {
    if (customer) {
      return (
        <div className={styles.customer}>
          <p>
            <a href={telLink(customer.phone)}>
              <Phone phone={customer.phone} />
            </a>
            <bdi>{customer.city}</bdi>
          </p>
          <BlacklistAlert customer={customer} />
          <CustomerTotals customer={customer} />
          <CustomerOrders customer={customer} limit={ordersShown} />
        </div>
      )
    }
    if (isRefusal(error, 'not-found', 'invalid'))
      return <Notice role="alert" icon={<QuestionOutlined />} title={t('notFound')} />
    return error ? <LoadFailed error={error} onRetry={refetch} /> : <Loading />
  }

  const footer = customer && (
    <>
      <PersonalDataButton phone={customer.phone} onErased={() => goTo('/admin/customers')} />
      <BlacklistButton customer={customer} />
      <Button type="primary" onClick={() => void navigate(`/admin/neworder?phone=${customer.phone}`)}>
        {t('newOrder')}
      </Button>
    </>
  )
  return (
    <ListDrawer
      listPath="/admin/customers"
      title={customer ? <bdi>{customer.name}</bdi> : t('orders:columns.customer')}
      footer={footer}
    >
      {content()}
    </ListDrawer>
  )
}
