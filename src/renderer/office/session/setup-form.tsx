import { Button, Form, Input } from 'antd'
import { useTranslation } from 'react-i18next'
import type { NewShop } from '@shared/desktop/shops'
import { limits } from '@shared/limits'

/** Asks for a new shop's name and its first admin. */
export function SetupForm({
  isPending,
  onSubmit,
}: {
  isPending: boolean
  onSubmit: (shop: NewShop) => void
}) {
  const { t } = useTranslation('office')
  const { personName, password } = limits
  return (
    <Form<NewShop> name="setup" layout="vertical" validateTrigger="onSubmit" onFinish={onSubmit}>
      <Form.Item
        name="shopName"
        label={t('setup.shopName')}
        rules={[{ required: true, whitespace: true, message: t('setup.shopNameRequired') }]}
      >
        <Input dir="auto" autoFocus autoComplete="organization" maxLength={limits.shopNameMax} />
      </Form.Item>
      <Form.Item
        name="name"
        label={t('setup.name')}
        rules={[{ required: true, whitespace: true, min: personName.min, message: t('setup.nameRequired') }]}
      >
        <Input dir="auto" autoComplete="name" maxLength={personName.max} />
      </Form.Item>
      <Form.Item
        name="email"
        label={t('session.email')}
        normalize={(typed: string) => typed.trim()}
        rules={[{ required: true, type: 'email', message: t('setup.emailInvalid') }]}
      >
        <Input dir="ltr" inputMode="email" autoComplete="username" />
      </Form.Item>
      <Form.Item
        name="password"
        label={t('session.password')}
        rules={[
          { required: true, min: password.min, message: t('setup.passwordShort', { min: password.min }) },
        ]}
      >
        <Input.Password dir="ltr" autoComplete="new-password" maxLength={password.max} />
      </Form.Item>
      <Button type="primary" htmlType="submit" block loading={isPending}>
        {t('setup.submit')}
      </Button>
    </Form>
  )
}
