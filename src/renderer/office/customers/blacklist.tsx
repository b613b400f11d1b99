import { StopOutlined } from '@ant-design/icons'
import { Alert, Button, Form, Input } from 'antd'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import type { Customer } from '@shared/customers'
import { limits } from '@shared/limits'
import { api } from '../api'
import { useChange } from '../data/use-change'
import { FormDialog } from '../ui/form-dialog'

function useBlacklist({ id, name }: Customer) {
  const { t } = useTranslation('customers')
  return useChange(
    (reason: string | null) => api.customers.blacklist(id, reason),
    (_, reason) => t(reason ? 'blacklist.added' : 'blacklist.removed', { name }),
  )
}

export function BlacklistAlert({ customer: { blacklistReason } }: { customer: Customer }) {
  const { t } = useTranslation('customers')
  if (blacklistReason === null) return null
  const title = (
    <>
      <strong>{t('blacklist.warning')}</strong> <bdi>{blacklistReason}</bdi>
    </>
  )
  return <Alert showIcon type="error" icon={<StopOutlined aria-hidden />} title={title} />
}

export function BlacklistButton({ customer }: { customer: Customer }) {
  const { t } = useTranslation('customers')
  const [isAsking, setIsAsking] = useState(false)
  const { mutate, isPending } = useBlacklist(customer)
  const isListed = customer.blacklistReason !== null
  return (
    <>
      <Button loading={isPending} onClick={() => (isListed ? mutate(null) : setIsAsking(true))}>
        {t(isListed ? 'blacklist.remove' : 'blacklist.add')}
      </Button>
      {isAsking && <ReasonDialog customer={customer} onClose={() => setIsAsking(false)} />}
    </>
  )
}

function ReasonDialog({ customer, onClose }: { customer: Customer; onClose: () => void }) {
  const { t } = useTranslation('customers')
  const { mutate, isPending } = useBlacklist(customer)
  return (
    <FormDialog<{ reason: string }>
      name="blacklist"
      title={t('blacklist.add')}
      saveWords={t('blacklist.add')}
      isDangerous
      isSaving={isPending}
      onSave={({ reason }) => mutate(reason, { onSuccess: onClose })}
      onClose={onClose}
    >
      <Form.Item
        name="reason"
        label={t('blacklist.reason')}
        extra={t('blacklist.effect')}
        rules={[{ required: true, whitespace: true, message: t('blacklist.reasonMissing') }]}
      >
        <Input dir="auto" maxLength={limits.blacklistReasonMax} />
      </Form.Item>
    </FormDialog>
  )
}
