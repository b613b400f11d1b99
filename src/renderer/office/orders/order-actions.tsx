import { CheckOutlined, WalletOutlined } from '@ant-design/icons'
import { useTranslation } from 'react-i18next'
import type { Order } from '@shared/models'
import type { RowAction } from '../grid/columns'
import { useAskIfFinal } from '../ui/use-ask-if-final'
import { isPayable } from './order-facts'
import { useOrderSteps, usualStepFrom } from './order-steps'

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
      actions.push({ label: t(`mark.${status}`), icon: <CheckOutlined />, shortcut: 'mod+Enter', run })
    }
    return actions
  }
}
