import { useQuery } from '@tanstack/react-query'
import { useTranslation } from 'react-i18next'
import { useParams } from 'react-router-dom'
import { api } from '../api'
import { keys } from '../data/query-keys'
import { StatusPill } from '../orders/order-facts'
import { RecordDrawer } from '../record-form/record-drawer'
import { ListDrawer } from '../ui/list-drawer'
import { EditOrder } from './edit-order'
import { NewOrder } from './new-order'

const width = 940
const listPath = '/admin/allorders'

export function NewOrderDrawer() {
  const { t } = useTranslation('office')
  return (
    <ListDrawer title={t('add.order')} listPath={listPath} width={width}>
      <NewOrder backTo={listPath} />
    </ListDrawer>
  )
}

/** It closes to the order's own drawer, unless `backTo` names another place. */
export function EditOrderDrawer({ backTo }: { backTo?: string }) {
  const { t } = useTranslation(['orderForm', 'orders'])
  const { id = '' } = useParams()
  const record = useQuery({
    queryKey: keys.one('orders', id),
    queryFn: ({ signal }) => api.orders.get(id, signal),
  })
  const { data } = record
  const path = backTo ?? `/admin/orders/${id}`
  return (
    <RecordDrawer
      record={record}
      title={data ? t('editTitle', { number: data.number }) : t('orders:untitled')}
      extra={data && <StatusPill order={data} />}
      listPath={path}
      width={width}
    >
      {(order) => <EditOrder order={order} backTo={path} />}
    </RecordDrawer>
  )
}
