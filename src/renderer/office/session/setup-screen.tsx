import { useMutation } from '@tanstack/react-query'
import { Alert, Button, Form, Input } from 'antd'
import { useTranslation } from 'react-i18next'
import { Navigate, useLocation } from 'react-router-dom'
import type { ShopSetup } from '@shared/contract/accounts'
import { limits } from '@shared/limits'
import { api } from '../api'
import { isRefusal } from '../data/query-client'
import { useShop } from '../data/use-shop'
import { describeError } from '../ui/describe-error'
import { EntryScreen } from './entry-screen'
import { beginSession } from './session'

type Answers = Omit<ShopSetup, 'token'>

/** Makes the first admin. The one-time token rides after the `#`, which no server or proxy logs. */
export function SetupScreen() {
  const { t } = useTranslation('office')
  const token = useLocation().hash.slice(1)
  const shop = useShop()
  const setUp = useMutation({
    mutationFn: (answers: Answers) => api.session.setUpShop({ ...answers, token }),
    onSuccess: beginSession,
    gcTime: 0,
  })
  if (setUp.isSuccess || (shop?.needsSetup === false && !setUp.isPending))
    return <Navigate to="/admin" replace />

  const isLinkWrong = !token || isRefusal(setUp.error, 'forbidden')
  const { personName, password } = limits
  return (
    <EntryScreen title={t('setup.title')} subtitle={t('setup.subtitle')}>
      {(isLinkWrong || setUp.isError) && (
        <Alert
          type="error"
          showIcon
          title={isLinkWrong ? t('setup.wrongLink') : describeError(setUp.error)}
        />
      )}
      <Form<Answers>
        name="setup"
        layout="vertical"
        requiredMark={false}
        validateTrigger="onSubmit"
        onFinish={(answers) => setUp.mutate(answers)}
      >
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
          rules={[
            { required: true, whitespace: true, min: personName.min, message: t('setup.nameRequired') },
          ]}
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
        <Button type="primary" htmlType="submit" block loading={setUp.isPending}>
          {t('setup.submit')}
        </Button>
      </Form>
    </EntryScreen>
  )
}
