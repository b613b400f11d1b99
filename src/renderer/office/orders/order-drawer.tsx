import { QuestionOutlined } from '@ant-design/icons'
import { useQuery } from '@tanstack/react-query'
import { useTranslation } from 'react-i18next'
import { useParams } from 'react-router-dom'
import { api, supports } from '../api'
import { isRefusal } from '../data/query-client'
import { keys } from '../data/query-keys'
import { ListDrawer } from '../ui/list-drawer'
import { LoadFailed, Loading, Notice } from '../ui/notice'
import { CardNotice } from './card-payment'
import { OrderCustomer } from './order-customer'
import styles from './order-drawer.module.css'
import { StatusPill } from './order-facts'
import { OrderHistory } from './order-history'
import { OrderLines } from './order-lines'
import { NextStep, OrderProgress } from './order-progress'

export function OrderDrawer() {
  const { t } = useTranslation('orders')
  const { id = '' } = useParams()
  const {
    data: order,
    error,
    refetch,
  } = useQuery({ queryKey: keys.one('orders', id), queryFn: ({ signal }) => api.orders.get(id, signal) })

  function content() {
    if (order) {
      return (
        <div className={styles.sections}>
          <CardNotice order={order} />
          <OrderProgress order={order} />
          <OrderCustomer order={order} />
          <OrderLines order={order} />
          {supports('activity') && <OrderHistory order={order} />}
        </div>
      )
    }
    if (isRefusal(error, 'not-found', 'invalid')) {
      return (
        <Notice role="alert" icon={<QuestionOutlined />} title={t('notFound')} hint={t('notFoundHint')} />
      )
    }
    return error ? <LoadFailed error={error} onRetry={refetch} /> : <Loading />
  }

  return (
    <ListDrawer
      listPath="/admin/allorders"
      title={order ? t('title', { number: order.number }) : t('untitled')}
      extra={order && <StatusPill order={order} />}
      footer={order && <NextStep key={order.id} order={order} />}
    >
      {content()}
    </ListDrawer>
  )
}
