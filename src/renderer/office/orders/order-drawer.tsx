import { EditOutlined, QuestionOutlined } from '@ant-design/icons'
import { useQuery } from '@tanstack/react-query'
import { Button, Space } from 'antd'
import { useTranslation } from 'react-i18next'
import { useParams } from 'react-router-dom'
import type { Order } from '@shared/models'
import { api, supports } from '../api'
import { OrderParcels } from '../couriers/parcels/order-parcels'
import { isRefusal } from '../data/query-client'
import { keys } from '../data/query-keys'
import { OrderInvoices } from '../papers/order-invoices'
import { PrintOrders } from '../papers/print-orders'
import { OrderReturns } from '../returns/order-returns'
import { ListDrawer } from '../ui/list-drawer'
import { LoadFailed, Loading, Notice } from '../ui/notice'
import { useGoTo } from '../ui/use-go-to'
import { useShortcut } from '../ui/use-shortcut'
import { CardNotice } from './card-payment'
import { OrderCustomer } from './order-customer'
import styles from './order-drawer.module.css'
import { StatusPill } from './order-facts'
import { OrderLines } from './order-lines'
import { NextStep, OrderProgress } from './order-progress'
import { canBeChanged } from './order-steps'
import { OrderTimeline } from './order-timeline'

function EditButton({ order }: { order: Order }) {
  const { t } = useTranslation('orders')
  const goTo = useGoTo()
  const edit = (): void => goTo(`/admin/editorder/${order.id}`)
  useShortcut(['e'], edit, { inDrawers: true })
  return (
    <Button size="small" icon={<EditOutlined aria-hidden />} aria-keyshortcuts="E" onClick={edit}>
      {t('edit')}
    </Button>
  )
}

export function OrderDrawer({ listPath = '/admin/allorders' }: { listPath?: string }) {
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
          {supports('couriers') && <OrderParcels order={order} />}
          <OrderLines order={order} />
          <OrderReturns order={order} />
          <OrderInvoices orderId={order.id} />
          {supports('activity') && <OrderTimeline order={order} />}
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
      listPath={listPath}
      title={order ? t('title', { number: order.number }) : t('untitled')}
      extra={
        order && (
          <Space>
            <StatusPill order={order} />
            {canBeChanged(order) && <EditButton order={order} />}
            <PrintOrders size="small" order={order} />
          </Space>
        )
      }
      footer={order && <NextStep key={order.id} order={order} />}
    >
      {content()}
    </ListDrawer>
  )
}
