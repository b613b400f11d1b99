import { queryOptions, useQuery, useQueryClient } from '@tanstack/react-query'
import { Checkbox, Radio } from 'antd'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import { useSearchParams } from 'react-router-dom'
import { formatDay, shopDay } from '@shared/calendar'
import { newId } from '@shared/ids'
import type { Order, Page } from '@shared/models'
import { normalisePhone } from '@shared/phone'
import { useLanguage } from '@renderer/locales/use-language'
import { api } from '../api'
import { keys } from '../data/query-keys'
import { OrderNumber, StatusPill } from '../orders/order-facts'
import { useToast } from '../ui/use-toast'
import { FormField, useOrderForm } from './form-field'
import { OrderForm } from './order-form'
import { blankOrder, customerOf, enteredOrderOf, type OrderValues } from './order-values'
import { useOrderDraft } from './use-order-draft'

const asked = ['phone', 'name', 'details', 'city'] as const

function pastOrdersQuery(phone: string | null) {
  const query = { filters: { phone: phone ?? '' }, limit: 1 }
  return queryOptions({
    queryKey: keys.list('orders', query),
    queryFn: ({ signal }) => api.orders.list(query, signal),
    enabled: phone !== null,
  })
}

function PastOrders({
  past: {
    items: [last],
    total,
  },
}: {
  past: Page<Order>
}) {
  const { t } = useTranslation('orderForm')
  const language = useLanguage()
  if (!last) return t('newCustomer')
  return (
    <>
      <p>{t('pastOrders', { count: total })}</p>
      <OrderNumber number={last.number} /> · {formatDay(shopDay(last.createdAt), language)}{' '}
      <StatusPill order={last} />
    </>
  )
}

function HowTaken() {
  const { t } = useTranslation(['orderForm', 'orders'])
  const { values, set } = useOrderForm()
  return (
    <>
      <FormField name="source">
        <Radio.Group
          name="source"
          aria-label={t('fields.source')}
          options={(['phone', 'whatsapp'] as const).map((value) => ({
            value,
            label: t(`orders:source.${value}`),
          }))}
          value={values.source}
          onChange={({ target }) => set('source', target.value as OrderValues['source'])}
        />
      </FormField>
      <Checkbox checked={values.isConfirmed} onChange={({ target }) => set('isConfirmed', target.checked)}>
        {t('isConfirmed')}
      </Checkbox>
    </>
  )
}

/** The phone comes first: its last order fills in whatever has not been typed. */
export function NewOrder({ backTo }: { backTo: string }) {
  const { t } = useTranslation('orderForm')
  const toast = useToast()
  const language = useLanguage()
  const queryClient = useQueryClient()
  const [parameters] = useSearchParams()
  const [idempotencyKey] = useState(() => newId())
  const draft = useOrderDraft()

  const linked = parameters.get('phone') ?? ''
  const phone = normalisePhone(draft.typed.phone ?? linked)
  const { data: past } = useQuery(pastOrdersQuery(phone))
  const baseAfter = (last?: Order): OrderValues => ({
    ...blankOrder(language === 'ar' ? 'ar' : 'fr'),
    ...(last && customerOf(last)),
    phone: linked,
  })

  async function nextInput(current: string): Promise<string> {
    if (!phone) return 'phone'
    const known = await queryClient.ensureQueryData(pastOrdersQuery(phone)).catch(() => undefined)
    const values = { ...baseAfter(known?.items[0]), ...draft.typed }
    return asked.find((field) => field !== current && values[field].trim() === '') ?? 'lines'
  }

  async function save(values: OrderValues, totalCentimes: number): Promise<string> {
    const { id, number } = await api.desk.enter(enteredOrderOf(values, totalCentimes), idempotencyKey)
    toast.success(t('placed', { number }))
    return `/admin/orders/${id}`
  }

  return (
    <OrderForm
      base={baseAfter(past?.items[0])}
      draft={draft}
      save={save}
      saveWords={t('place')}
      backTo={backTo}
      nextInput={nextInput}
      phoneHint={past && <PastOrders past={past} />}
    >
      <HowTaken />
    </OrderForm>
  )
}
