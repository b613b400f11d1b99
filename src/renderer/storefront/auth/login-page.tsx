import { useTranslation } from 'react-i18next'
import { Navigate, useLocation } from 'react-router-dom'
import { required } from '../forms/checks'
import { EmailField, PasswordField } from '../forms/field'
import styles from '../forms/form.module.css'
import { Submit } from '../forms/submit'
import { useForm } from '../forms/use-form'
import { paths } from '../paths'
import { shopper, useUser } from '../session/session'
import { returnPath } from '../storefront-path'
import { AuthCard, AuthLink } from './auth-card'
import { useRecovery } from './recovery'
import { welcome } from './welcome'

export function LoginPage() {
  const { t } = useTranslation('shopper')
  const { search } = useLocation()
  const user = useUser()
  const recovery = useRecovery()
  const form = useForm({
    initial: { email: recovery.email ?? '', password: '' },
    check: ({ email, password }) => [
      required('email', email, t('checks.emailRequired')),
      !password && { field: 'password', message: t('checks.password') },
    ],
    send: (credentials) => shopper.account.logIn(credentials).then(welcome),
  })
  if (user) return <Navigate to={returnPath(search)} replace />

  const footer = (
    <>
      {t('login.noAccount')} <AuthLink to={paths.register}>{t('register.submit')}</AuthLink>
    </>
  )
  return (
    <AuthCard title={t('login.title')} footer={footer}>
      <form className={styles.stack} {...form.props}>
        <EmailField {...form.field('email')} />
        <div>
          <PasswordField
            label={t('fields.password')}
            autoComplete="current-password"
            {...form.field('password')}
          />
          <AuthLink to={paths.forgotPassword}>{t('forgot.title')}</AuthLink>
        </div>
        <Submit label={t('login.title')} {...form.status} />
      </form>
    </AuthCard>
  )
}
