import { Button, Form, Input } from 'antd'
import { useTranslation } from 'react-i18next'
import { limits } from '@shared/limits'
import { suggestPassword } from '@shared/staff'

const { min, max } = limits.password

/** A password that an admin chooses for someone else, and so has to be able to read out. */
export function GivenPasswordField({ label }: { label: string }) {
  const { t } = useTranslation(['staff', 'office'])
  const form = Form.useFormInstance()

  function suggest(): void {
    form.setFields([{ name: 'password', value: suggestPassword(), errors: [] }])
    form.focusField('password')
  }

  const suggestion = (
    <Button type="link" size="small" onClick={suggest}>
      {t('password.suggest')}
    </Button>
  )
  return (
    <Form.Item
      name="password"
      label={label}
      extra={t('password.passItOn')}
      rules={[{ required: true, min, message: t('office:setup.passwordShort', { min }) }]}
    >
      <Input dir="ltr" autoComplete="off" spellCheck={false} maxLength={max} suffix={suggestion} />
    </Form.Item>
  )
}
