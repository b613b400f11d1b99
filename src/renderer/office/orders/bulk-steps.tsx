import { useMutation } from '@tanstack/react-query'
import { App, Button } from 'antd'
import { useTranslation } from 'react-i18next'
import { nextStatuses, type OrderStatus, orderStatuses, type StepDetails } from '@shared/order-status'
import { ApiError } from '@renderer/api/api-error'
import type { OrderQuery } from '@renderer/api/list-query'
import { api, supports } from '../api'
import { HandOverButton } from '../couriers/hand-over/hand-over-button'
import type { SelectedRows } from '../grid/grid'
import { PrintOrders } from '../papers/print-orders'
import { useAskIfFinal } from '../ui/use-ask-if-final'
import { useToast } from '../ui/use-toast'
import { RefusedOrders } from './refused-orders'
import { StatusSelect } from './status-select'

const reachableStatuses = orderStatuses.filter((status) =>
  Object.values(nextStatuses).flat().includes(status),
)

interface BulkStep extends StepDetails {
  to: OrderStatus | 'paid'
  skipRefused?: boolean
}

/** A step for all the selected orders. If some cannot take it, they are named and the rest are offered. */
function useBulkStep({ selection, count, clear }: SelectedRows<OrderQuery>) {
  const { t } = useTranslation('orders')
  const { modal } = App.useApp()
  const toast = useToast()

  const step = useMutation({
    mutationFn: ({ to, skipRefused = false, ...details }: BulkStep) =>
      to === 'paid'
        ? api.orders.markSelectionPaid(selection, { skipRefused })
        : api.orders.setSelectionStatus(selection, to, { ...details, skipRefused }),
    onSuccess(saved) {
      toast.success(t('changed', { count: saved.changed }), saved)
      clear()
    },
    onError(error, asked) {
      const refused = error instanceof ApiError ? error.refused : []
      if (refused.length === 0) return toast.failure(error)
      const rest = count - refused.length
      const title = t('refused.title', { step: t(asked.to === 'paid' ? 'paid' : `status.${asked.to}`) })
      const content = <RefusedOrders refused={refused} />
      if (rest <= 0) return void modal.warning({ title, content })
      modal.confirm({
        title,
        content,
        okText: t('refused.rest', { total: rest }),
        onOk: () => step.mutate({ ...asked, skipRefused: true }),
      })
    },
  })
  return step
}

export function OrderBulkActions(selected: SelectedRows<OrderQuery>) {
  const { t } = useTranslation('orders')
  const askIfFinal = useAskIfFinal()
  const step = useBulkStep(selected)
  const isPaying = step.isPending && step.variables.to === 'paid'
  const isMoving = step.isPending && !isPaying
  const take = (to: BulkStep['to'], words: string) =>
    askIfFinal(words, selected.count, () => step.mutate({ to }))
  return (
    <>
      {supports('order-status') ? (
        <StatusSelect
          statuses={reachableStatuses}
          isSaving={isMoving}
          onSave={(to, details) => step.mutate({ to, ...details })}
        />
      ) : (
        <Button loading={isMoving} onClick={() => take('delivered', t('mark.delivered'))}>
          {t('mark.delivered')}
        </Button>
      )}
      <Button loading={isPaying} onClick={() => take('paid', t('markPaid'))}>
        {t('markPaid')}
      </Button>
      <HandOverButton selection={selected.selection} isBrief />
      <PrintOrders selection={selected.selection} count={selected.count} />
    </>
  )
}
