import { LockOutlined } from '@ant-design/icons'
import { Button, Form, type FormRule, Input, Space } from 'antd'
import { useTranslation } from 'react-i18next'
import type { SecretName } from '@shared/settings'
import { useSettings } from './use-settings'

/** What is typed replaces the stored secret, an empty box keeps it, and null removes it. */
export type TypedSecret = string | null

export const toSecret = (typed: TypedSecret): string | null | undefined =>
  typed === null ? null : typed.trim() || undefined

interface SecretFieldProps {
  name: SecretName
  /** Whether one must be stored after the save. */
  isNeeded?: boolean
  /** The save will drop the stored one, and this says why. */
  droppedBecause?: string
  rules?: FormRule[]
}

export function SecretField({ name, isNeeded = false, droppedBecause, rules = [] }: SecretFieldProps) {
  const { t } = useTranslation(['settings', 'recordForm'])
  const wasStored = useSettings().storedSecrets.includes(name)
  const isStored = wasStored && !droppedBecause
  const label = t(`labels.${name}`)

  async function checkPresence(_rule: unknown, typed: TypedSecret): Promise<void> {
    if (!isNeeded) return
    if (typed === null) throw new Error(t('secret.inUse'))
    if (!isStored && !toSecret(typed)) throw new Error(t('recordForm:rules.required'))
  }

  return (
    <Form.Item
      name={name}
      label={label}
      extra={wasStored && droppedBecause}
      rules={[{ validator: checkPresence }, ...rules]}
    >
      <SecretInput label={label} isStored={isStored} />
    </Form.Item>
  )
}

interface SecretInputProps {
  label: string
  isStored: boolean
  /** These come from `Form.Item`, with an id and ARIA attributes. */
  value?: TypedSecret
  onChange?: (typed: TypedSecret) => void
}

function SecretInput({ label, isStored, value = '', onChange, ...input }: SecretInputProps) {
  const { t } = useTranslation('settings')
  const isRemoved = value === null
  const action = t(isRemoved ? 'secret.keep' : 'remove')
  return (
    <Space.Compact block>
      <Input.Password
        {...input}
        autoComplete="new-password"
        prefix={<LockOutlined aria-hidden />}
        placeholder={isStored ? t(isRemoved ? 'secret.removed' : 'secret.stored') : undefined}
        value={value ?? ''}
        onChange={({ target }) => onChange?.(target.value)}
      />
      {isStored && (
        <Button aria-label={`${action}: ${label}`} onClick={() => onChange?.(isRemoved ? '' : null)}>
          {action}
        </Button>
      )}
    </Space.Compact>
  )
}
