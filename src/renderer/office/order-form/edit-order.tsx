import { Alert } from 'antd'
import { useState } from 'react'
import { flushSync } from 'react-dom'
import { useTranslation } from 'react-i18next'
import type { Order } from '@shared/models'
import { useLanguage } from '@renderer/locales/use-language'
import { valueWords } from '../activity/activity-words'
import { api } from '../api'
import { isRefusal } from '../data/query-client'
import { canBeChanged } from '../orders/order-steps'
import { ColorName } from '../product-form/color-name'
import { ConflictDialog } from '../record-form/conflict-dialog'
import { useToast } from '../ui/use-toast'
import { OrderForm, orderFormId } from './order-form'
import { changesOf, type Field, type OrderValues, valuesOf } from './order-values'
import { useOrderDraft } from './use-order-draft'

/** The form's field for each one that a conflict can name. */
const contested = {
  customerName: 'name',
  language: 'language',
  addressDetails: 'details',
  addressPhone: 'phone',
  city: 'city',
  postalCode: 'postalCode',
  lines: 'lines',
  deliveryCentimes: 'fee',
} as const satisfies Record<string, Field>

type Contested = Pick<OrderValues, (typeof contested)[keyof typeof contested]>

/** With the fee that the order has, where the form's own value would be blank. */
const standingOf = (order: Order): OrderValues => ({ ...valuesOf(order), fee: order.deliveryCentimes })

const labelOf = ({ customer, address, totalCentimes }: Order): string =>
  JSON.stringify([customer.name, address, totalCentimes])

/** The courier collects what the label on the box says. */
function outcomeOf(before: Order, after: Order) {
  if (before.status !== 'packed') return 'saved'
  if (after.status === 'confirmed') return 'savedToRepack'
  return labelOf(before) === labelOf(after) ? 'saved' : 'savedToRelabel'
}

function Caution({ order }: { order: Order }) {
  const { t } = useTranslation(['orderForm', 'orders'])
  if (!canBeChanged(order)) {
    const status = t(order.card?.state === 'pending' ? 'orders:card.onHold' : `orders:status.${order.status}`)
    return <Alert type="error" showIcon title={t('cautions.closed', { status })} />
  }
  const cautions = [
    order.status === 'packed' && t('cautions.packed'),
    order.paidAt && t('cautions.paid'),
  ].filter(Boolean)
  return cautions.length > 0 && <Alert type="info" showIcon title={cautions.join(' ')} />
}

export function EditOrder({ order, backTo }: { order: Order; backTo: string }) {
  const { t } = useTranslation('orderForm')
  const toast = useToast()
  const language = useLanguage()
  const draft = useOrderDraft()
  const [clash, setClash] = useState<{
    fields: (keyof Contested)[]
    mine: OrderValues
    theirs: OrderValues
  }>()
  // The fee's box starts blank, so the fee that was seen is kept apart.
  const [openedAtFee] = useState(order.deliveryCentimes)

  async function save(mine: OrderValues, totalCentimes: number): Promise<string | undefined> {
    if (!draft.isDirty) return backTo
    const seen = changesOf({ ...draft.seen, fee: draft.seen.fee ?? openedAtFee })
    try {
      const saved = await api.desk.edit(order.id, changesOf(draft.changed), seen, totalCentimes)
      toast.success(t(outcomeOf(order, saved.order), { number: order.number }), saved)
      return backTo
    } catch (error) {
      if (!isRefusal(error, 'conflict')) throw error
      const fields = Object.entries(contested).filter(([name]) =>
        error.conflicts.some(({ field }) => field === name),
      )
      setClash({
        fields: fields.map(([, field]) => field),
        mine,
        theirs: standingOf(await api.orders.get(order.id)),
      })
      return undefined
    }
  }

  function settle(theirs: OrderValues, takenFromThem: Field[]): void {
    flushSync(() => {
      draft.rebase(theirs, takenFromThem)
      setClash(undefined)
    })
    document.forms.namedItem(orderFormId)?.requestSubmit()
  }

  function show(field: keyof Contested, values: Contested) {
    if (field !== 'lines')
      return valueWords(
        { entity: 'order' },
        field === 'fee' ? 'deliveryCentimes' : field,
        values[field],
        language,
      )
    return values.lines.map(({ key, quantity, title, color }) => (
      <p key={key}>
        {quantity} × <bdi>{title}</bdi> {color && <ColorName color={color} />}
      </p>
    ))
  }

  return (
    <>
      <OrderForm
        order={order}
        base={valuesOf(order)}
        draft={draft}
        save={save}
        saveWords={t('save')}
        backTo={backTo}
        notice={<Caution order={order} />}
      />
      {clash && (
        <ConflictDialog<Contested, Contested>
          kind={{ labelOf: (field) => t(`fields.${field}`), show }}
          clash={clash}
          onSettle={(takenFromThem) => settle(clash.theirs, takenFromThem)}
          onCancel={() => setClash(undefined)}
        />
      )}
    </>
  )
}
