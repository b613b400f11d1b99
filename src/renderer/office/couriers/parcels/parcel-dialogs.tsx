import { Form, Input, Radio } from 'antd'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import type { CashAction } from '@shared/contract/couriers'
import { newId } from '@shared/ids'
import { limits } from '@shared/limits'
import { toCentimes } from '@shared/money'
import type { Parcel } from '@renderer/api/couriers'
import { api } from '../../api'
import { useChange } from '../../data/use-change'
import { fieldRules, whenGiven } from '../../record-form/field-rules'
import { AmountInput } from '../../ui/amount-input'
import { FormDialog } from '../../ui/form-dialog'

interface DialogProps {
  parcel: Parcel
  onClose: () => void
}

interface CashValues {
  action: CashAction
  centimes: number
  note?: string
}

export function CashDialog({ parcel, onClose }: DialogProps) {
  const { t } = useTranslation('couriers')
  const rules = fieldRules(useTranslation('recordForm').t)
  const [idempotencyKey] = useState(() => newId())
  const isOut = parcel.state === 'out'
  const open = toCentimes(isOut ? parcel.due : parcel.owed)
  const actions: CashAction[] = isOut ? ['paid-to-shop'] : ['received', 'written-off', 'paid-to-shop']
  const settle = useChange(
    ({ action, centimes, note }: CashValues) =>
      api.couriers.settle({ ids: [parcel.id] }, action, {
        centimes,
        note: note || undefined,
        idempotencyKey,
      }),
    () => t('cash.recorded'),
  )
  const isOwed = whenGiven((centimes: number) => centimes > open && t('cash.tooMuch'))
  return (
    <FormDialog<CashValues>
      title={t('cash.title')}
      name="cash"
      initialValues={{ action: isOut ? 'paid-to-shop' : 'received', centimes: open }}
      isSaving={settle.isPending}
      onSave={(values) => settle.mutate(values, { onSuccess: onClose })}
      onClose={onClose}
    >
      <Form.Item name="action" label={t('cash.what')}>
        <Radio.Group
          vertical
          options={actions.map((value) => ({ value, label: t(`cash.choices.${value}`) }))}
        />
      </Form.Item>
      <Form.Item name="centimes" label={t('cash.amount')} rules={[rules.required(), rules.amount(), isOwed]}>
        <AmountInput />
      </Form.Item>
      <Form.Item name="note" label={t('cash.note')} rules={[rules.length({ max: limits.noteMax })]}>
        <Input dir="auto" />
      </Form.Item>
    </FormDialog>
  )
}

export function TrackingDialog({ parcel, onClose }: DialogProps) {
  const { t } = useTranslation('couriers')
  const rules = fieldRules(useTranslation('recordForm').t)
  const retrack = useChange(
    (typed: string) => api.couriers.retrack(parcel, typed.trim()),
    () => t('parcel.retracked'),
  )
  return (
    <FormDialog<Pick<Parcel, 'trackingNumber'>>
      title={t('parcel.retrack')}
      name="tracking"
      initialValues={{ trackingNumber: parcel.trackingNumber }}
      isSaving={retrack.isPending}
      onSave={({ trackingNumber }) => retrack.mutate(trackingNumber, { onSuccess: onClose })}
      onClose={onClose}
    >
      <Form.Item
        name="trackingNumber"
        label={t('columns.tracking')}
        rules={[rules.required(), rules.length({ max: limits.codeMax })]}
      >
        <Input dir="ltr" />
      </Form.Item>
    </FormDialog>
  )
}
