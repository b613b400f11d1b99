import { useMutation } from '@tanstack/react-query'
import { Alert, Button, Flex, Form, Input } from 'antd'
import { useTranslation } from 'react-i18next'
import { can } from '@shared/roles'
import type { Credentials } from '@renderer/host/host'
import { host } from '@renderer/host/office-host'
import { api } from '../api'
import { describeError } from '../ui/describe-error'
import { PlainHttpWarning } from '../welcome/sign-in-extras'
import { beginSession } from './session'

/** Given an e-mail, the form asks that person for their password again. */
export function SignInForm({ email }: { email?: string }) {
  const { t } = useTranslation('office')
  const signIn = useMutation({
    async mutationFn(credentials: Credentials) {
      const user = await api.session.signIn(credentials)
      if (!can(user.role, 'enterOffice')) {
        await host.signOut()
        return 'not-staff'
      }
      beginSession(user)
      return 'signed-in'
    },
    // The password stays in the mutation for as long as that is cached.
    gcTime: 0,
  })

  return (
    <Flex vertical gap={16}>
      <PlainHttpWarning />
      {signIn.isError && <Alert type="error" showIcon title={describeError(signIn.error)} />}
      {signIn.data === 'not-staff' && <Alert type="warning" showIcon title={t('session.notStaff')} />}
      <Form<Credentials>
        name="signIn"
        layout="vertical"
        noValidate
        initialValues={{ email }}
        onFinish={(credentials) => signIn.mutate(credentials)}
      >
        <Form.Item
          name="email"
          label={t('session.email')}
          rules={[{ required: true, whitespace: true, message: t('session.emailRequired') }]}
        >
          <Input
            inputMode="email"
            autoComplete="username"
            dir="ltr"
            autoFocus={!email}
            readOnly={Boolean(email)}
            // Over a drawer, the dialog gives the focus to its first stop, whatever asked for it.
            tabIndex={email ? -1 : undefined}
          />
        </Form.Item>
        <Form.Item
          name="password"
          label={t('session.password')}
          rules={[{ required: true, message: t('session.passwordRequired') }]}
        >
          <Input type="password" autoComplete="current-password" dir="ltr" autoFocus={Boolean(email)} />
        </Form.Item>
        <Button type="primary" htmlType="submit" block loading={signIn.isPending}>
          {t('session.logIn')}
        </Button>
      </Form>
    </Flex>
  )
}
