import { CheckOutlined, WalletOutlined } from '@ant-design/icons'
import { Button } from 'antd'
import { useTranslation } from 'react-i18next'
import type { Order } from '@shared/models'
import { nextStatuses, type OrderStatus, orderStatuses } from '@shared/order-status'
import type { OrderQuery } from '@renderer/api/list-query'
import { api, supports } from '../api'
import { useChange } from '../data/use-change'
import type { RowAction } from '../grid/columns'
import type { SelectedRows } from '../grid/grid'
import { useAskIfFinal } from '../ui/use-ask-if-final'
import { isPayable } from './order-facts'
import { useOrderSteps, usualStepFrom, usualStepShortcut } from './order-steps'
import { StatusSelect } from './status-select'

export function useOrderRowActions(): (order: Order) => RowAction[] {
  const { t } = useTranslation('orders')
  const { pay, step } = useOrderSteps()
  const askIfFinal = useAskIfFinal()
  return (order) => {
    const name = t('title', { number: order.number })
    const actions: RowAction[] = []
    if (isPayable(order)) {
      actions.push({
        label: t('markPaid'),
        icon: <WalletOutlined />,
        run: () => askIfFinal(t('markPaid'), name, () => pay.mutate(order)),
      })
    }
    const status = usualStepFrom(order)
    if (status) {
      const run = () => askIfFinal(t(`mark.${status}`), name, () => step.mutate({ order, status }))
      actions.push({ label: t(`mark.${status}`), icon: <CheckOutlined />, shortcut: usualStepShortcut, run })
    }
    return actions
  }
}

const reachableStatuses = orderStatuses.filter((status) =>
  Object.values(nextStatuses).flat().includes(status),
)

export function OrderBulkActions({ selection, count, clear }: SelectedRows<OrderQuery>) {
  const { t } = useTranslation('orders')
  const askIfFinal = useAskIfFinal()
  const setStatus = useChange(
    (status: OrderStatus) => api.orders.setSelectionStatus(selection, status),
    ({ changed }) => t('changed', { count: changed }),
  )
  const pay = useChange(
    () => api.orders.markSelectionPaid(selection),
    ({ changed }) => t('changed', { count: changed }),
  )
  const deliver = () =>
    askIfFinal(t('mark.delivered'), count, () => setStatus.mutate('delivered', { onSuccess: clear }))
  return (
    <>
      {supports('order-status') ? (
        <StatusSelect
          statuses={reachableStatuses}
          isSaving={setStatus.isPending}
          onSave={(status) => setStatus.mutate(status, { onSuccess: clear })}
        />
      ) : (
        <Button loading={setStatus.isPending} onClick={deliver}>
          {t('mark.delivered')}
        </Button>
      )}
      <Button
        loading={pay.isPending}
        onClick={() => askIfFinal(t('markPaid'), count, () => pay.mutate(undefined, { onSuccess: clear }))}
      >
        {t('markPaid')}
      </Button>
    </>
  )
}
