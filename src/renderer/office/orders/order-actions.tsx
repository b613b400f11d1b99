import { CheckOutlined, WalletOutlined } from '@ant-design/icons'
import { Button } from 'antd'
import { useTranslation } from 'react-i18next'
import type { Order } from '@shared/models'
import { nextStatuses, type OrderStatus, orderStatuses } from '@shared/order-status'
import type { OrderQuery } from '@renderer/api/list-query'
import { api } from '../api'
import { useChange } from '../data/use-change'
import type { RowAction } from '../grid/columns'
import type { SelectedRows } from '../grid/grid'
import { isPayable } from './order-facts'
import { useOrderSteps, usualStepFrom, usualStepShortcut } from './order-steps'
import { StatusSelect } from './status-select'

export function useOrderRowActions(): (order: Order) => RowAction[] {
  const { t } = useTranslation('orders')
  const { pay, step } = useOrderSteps()
  return (order) => {
    const actions: RowAction[] = []
    if (isPayable(order)) {
      actions.push({ label: t('markPaid'), icon: <WalletOutlined />, run: () => pay.mutate(order) })
    }
    const status = usualStepFrom(order)
    if (status) {
      const run = () => step.mutate({ order, status })
      actions.push({ label: t(`mark.${status}`), icon: <CheckOutlined />, shortcut: usualStepShortcut, run })
    }
    return actions
  }
}

const reachableStatuses = orderStatuses.filter((status) =>
  Object.values(nextStatuses).flat().includes(status),
)

export function OrderBulkActions({ selection, clear }: SelectedRows<OrderQuery>) {
  const { t } = useTranslation('orders')
  const setStatus = useChange(
    (status: OrderStatus) => api.orders.setSelectionStatus(selection, status),
    ({ changed }) => t('changed', { count: changed }),
  )
  const pay = useChange(
    () => api.orders.markSelectionPaid(selection),
    ({ changed }) => t('changed', { count: changed }),
  )
  return (
    <>
      <StatusSelect
        statuses={reachableStatuses}
        isSaving={setStatus.isPending}
        onSave={(status) => setStatus.mutate(status, { onSuccess: clear })}
      />
      <Button loading={pay.isPending} onClick={() => pay.mutate(undefined, { onSuccess: clear })}>
        {t('markPaid')}
      </Button>
    </>
  )
}
