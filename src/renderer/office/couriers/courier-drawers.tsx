import { Button, Form, Input } from 'antd'
import { useTranslation } from 'react-i18next'
import { useNavigate } from 'react-router-dom'
import { limits } from '@shared/limits'
import { readCount } from '@shared/numbers'
import { courierDefaults, trackingPrefixPattern } from '@shared/parcels'
import { normalisePhone } from '@shared/phone'
import type { CourierFields } from '@renderer/api/couriers'
import { HistoryButton } from '../activity/history-button'
import { api } from '../api'
import { useChange } from '../data/use-change'
import { DrawerForm } from '../record-form/drawer-form'
import { fieldRules, whenGiven } from '../record-form/field-rules'
import { RecordDrawer } from '../record-form/record-drawer'
import type { RecordKind } from '../record-form/record-kind'
import { useEditedRecord } from '../record-form/use-edited-record'
import { useRecordForm } from '../record-form/use-record-form'
import { ListDrawer } from '../ui/list-drawer'
import { paths } from './paths'

type CourierValues = Record<keyof CourierFields, string>

const width = 420
const blankCourier = { ...courierDefaults, name: '' }

function useCourierKind(): RecordKind<CourierFields, CourierValues> {
  const { t } = useTranslation('couriers')
  return {
    writer: api.couriers,
    toValues: ({ name, phone, trackingPrefix, payoutDays }) => ({
      name,
      phone: phone ?? '',
      trackingPrefix,
      payoutDays: String(payoutDays),
    }),
    toFields: ({ name, phone, trackingPrefix, payoutDays }) => ({
      name: name.trim(),
      phone: normalisePhone(phone),
      trackingPrefix: trackingPrefix.trim(),
      payoutDays: readCount(payoutDays) ?? undefined,
    }),
    labelOf: (field) => t(`courier.${field}`),
    show: (field, values) => values[field],
    words: { saved: t('courier.saved'), failed: t('courier.failed'), incomplete: t('courier.incomplete') },
  }
}

function DeleteButton({ id }: { id: string }) {
  const { t } = useTranslation('couriers')
  const navigate = useNavigate()
  const remove = useChange(
    () => api.couriers.remove(id),
    () => t('courier.deleted'),
  )
  return (
    <Button
      danger
      loading={remove.isPending}
      onClick={() => remove.mutate(undefined, { onSuccess: () => void navigate(paths.balances) })}
    >
      {t('courier.delete')}
    </Button>
  )
}

function CourierForm({ courier, id }: { courier: CourierFields; id?: string }) {
  const { t } = useTranslation('couriers')
  const rules = fieldRules(useTranslation('recordForm').t)
  const state = useRecordForm({ kind: useCourierKind(), initial: courier, id })
  const isPhone = whenGiven((typed: string) => normalisePhone(typed) === null && t('courier.notPhone'))
  const isPrefix = whenGiven(
    (typed: string) => !trackingPrefixPattern.test(typed.trim()) && t('courier.notPrefix'),
  )
  return (
    <DrawerForm state={state} listPath={paths.balances} actions={id && <DeleteButton id={id} />}>
      <Form.Item
        name="name"
        label={t('courier.name')}
        rules={[rules.required(), rules.length(limits.taxonomyName)]}
      >
        <Input autoFocus autoComplete="off" dir="auto" />
      </Form.Item>
      <Form.Item name="phone" label={t('courier.phone')} rules={[isPhone]}>
        <Input type="tel" autoComplete="off" dir="ltr" />
      </Form.Item>
      <Form.Item
        name="trackingPrefix"
        label={t('courier.trackingPrefix')}
        extra={t('courier.prefixHint')}
        rules={[isPrefix]}
      >
        <Input autoComplete="off" dir="ltr" />
      </Form.Item>
      <Form.Item
        name="payoutDays"
        label={t('courier.payoutDays')}
        extra={t('courier.daysHint')}
        rules={[rules.required(), rules.count(1)]}
      >
        <Input inputMode="numeric" autoComplete="off" />
      </Form.Item>
    </DrawerForm>
  )
}

export function AddCourierDrawer() {
  const { t } = useTranslation('couriers')
  return (
    <ListDrawer title={t('courier.add')} listPath={paths.balances} width={width}>
      <CourierForm courier={blankCourier} />
    </ListDrawer>
  )
}

export function EditCourierDrawer() {
  const { t } = useTranslation('couriers')
  const record = useEditedRecord('couriers', api.couriers.get)
  return (
    <RecordDrawer
      record={record}
      title={t('courier.edit')}
      listPath={paths.balances}
      width={width}
      extra={<HistoryButton record={record.data} />}
    >
      {(courier) => <CourierForm courier={courier} id={courier.id} />}
    </RecordDrawer>
  )
}
