import { useTranslation } from 'react-i18next'
import { Navigate, useLocation } from 'react-router-dom'
import { longEnough } from '../forms/checks'
import { PasswordField } from '../forms/field'
import styles from '../forms/form.module.css'
import { Submit } from '../forms/submit'
import { useForm } from '../forms/use-form'
import { paths } from '../paths'
import { queryClient } from '../queries'
import { shopper, userQuery } from '../session/session'
import { toasts } from '../ui/toasts'
import { AuthCard, AuthLink } from './auth-card'
import { useRecovery } from './recovery'

export function ResetPasswordPage() {
  const { t } = useTranslation('shopper')
  const { search } = useLocation()
  const { email = '', ticket = '', goTo } = useRecovery()
  const form = useForm({
    initial: { password: '', passwordConfirm: '' },
    check: ({ password, passwordConfirm }) => [
      !password && { field: 'password', message: t('checks.password') },
      password !== passwordConfirm && { field: 'passwordConfirm', message: t('reset.mismatch') },
      longEnough(password),
    ],
    async send({ password }) {
      await shopper.recovery.reset(email, ticket, password)
      // A new password ends the account's sessions, which may include this browser's.
      await queryClient.invalidateQueries(userQuery)
      toasts().success(t('reset.done'), { id: 'recovery' })
      await goTo(paths.login, { email })
    },
  })
  if (!ticket) return <Navigate to={paths.forgotPassword + search} replace />

  return (
    <AuthCard
      title={t('reset.title')}
      footer={<AuthLink to={paths.forgotPassword}>{t('verify.again')}</AuthLink>}
    >
      <form className={styles.stack} {...form.props}>
        <PasswordField
          label={t('fields.newPassword')}
          hint={t('fields.passwordHint')}
          {...form.field('password')}
        />
        <PasswordField label={t('fields.passwordConfirm')} {...form.field('passwordConfirm')} />
        <Submit label={t('reset.submit')} {...form.status} />
      </form>
    </AuthCard>
  )
}
