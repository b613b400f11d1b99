import { useMutation } from '@tanstack/react-query'
import { Button, Form, Input } from 'antd'
import { useTranslation } from 'react-i18next'
import { limits } from '@shared/limits'
import { api } from '../api'
import { isRefusal } from '../data/query-client'
import { beginSession, useUser } from '../session/session'
import { useToast } from '../ui/use-toast'
import { PlainHttpWarning } from '../welcome/sign-in-extras'
import styles from './staff.module.css'

type Passwords = Record<'current' | 'password' | 'again', string>

const { min, max } = limits.password

export function OwnPasswordForm() {
  const { t } = useTranslation(['staff', 'office'])
  const toast = useToast()
  const user = useUser()
  const [form] = Form.useForm<Passwords>()
  const change = useMutation({
    async mutationFn({ current, password }: Passwords) {
      await api.staff.changeOwnPassword(current, password)
      // The old session has ended too, and a request that was on its way may have found that out first.
      beginSession(user)
    },
    onSuccess() {
      form.resetFields()
      toast.success(t('password.changed'))
    },
    onError(error) {
      const isWrong = isRefusal(error, 'invalid') && error.fieldErrors[0]?.field === 'currentPassword'
      if (!isWrong) return toast.failure(error)
      form.setFields([{ name: 'current', errors: [t('password.currentWrong')] }])
      form.focusField('current')
    },
    // The passwords stay in the mutation for as long as that is cached.
    gcTime: 0,
  })

  async function isSameAgain(_rule: unknown, typed?: string): Promise<void> {
    if (typed !== form.getFieldValue('password')) throw new Error(t('password.differs'))
  }

  return (
    <section className={styles.ownPassword}>
      <h2>{t('fields.password')}</h2>
      <p>{t('password.changeEffect')}</p>
      <PlainHttpWarning />
      <Form
        form={form}
        name="ownPassword"
        layout="vertical"
        validateTrigger="onSubmit"
        onFinish={(passwords) => change.mutate(passwords)}
      >
        <Form.Item
          name="current"
          label={t('password.current')}
          rules={[{ required: true, message: t('office:session.passwordRequired') }]}
        >
          <Input type="password" dir="ltr" autoComplete="current-password" maxLength={max} />
        </Form.Item>
        <Form.Item
          name="password"
          label={t('password.new')}
          rules={[{ required: true, min, message: t('office:setup.passwordShort', { min }) }]}
        >
          <Input type="password" dir="ltr" autoComplete="new-password" maxLength={max} />
        </Form.Item>
        <Form.Item name="again" label={t('password.again')} rules={[{ validator: isSameAgain }]}>
          <Input type="password" dir="ltr" autoComplete="new-password" maxLength={max} />
        </Form.Item>
        <Button type="primary" htmlType="submit" loading={change.isPending}>
          {t('password.change')}
        </Button>
      </Form>
    </section>
  )
}
