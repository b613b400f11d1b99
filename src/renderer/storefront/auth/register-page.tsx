import { useTranslation } from 'react-i18next'
import { Navigate, useLocation } from 'react-router-dom'
import { longEnough, profileChecks } from '../forms/checks'
import { EmailField, NameField, PasswordField, PhoneField } from '../forms/field'
import styles from '../forms/form.module.css'
import { Submit } from '../forms/submit'
import { useForm } from '../forms/use-form'
import { paths } from '../paths'
import { refusesField } from '../session/failures'
import { shopper, useUser } from '../session/session'
import { returnPath } from '../storefront-path'
import { AuthCard, AuthLink } from './auth-card'
import { welcome } from './welcome'

export function RegisterPage() {
  const { t } = useTranslation('shopper')
  const { search } = useLocation()
  const user = useUser()
  const form = useForm({
    initial: { name: '', phone: '', email: '', password: '', passwordConfirm: '' },
    check: ({ password, passwordConfirm, ...profile }) => [
      ...profileChecks(profile),
      (!password || password !== passwordConfirm) && {
        field: password ? 'passwordConfirm' : 'password',
        message: t('register.unconfirmed'),
      },
      longEnough(password),
    ],
    send: (account) => shopper.account.register(account).then(welcome),
    explain: (error) => refusesField(error, 'email') && { field: 'email', message: t('register.emailTaken') },
  })
  if (user) return <Navigate to={returnPath(search)} replace />

  const footer = (
    <>
      {t('register.hasAccount')} <AuthLink to={paths.login}>{t('login.title')}</AuthLink>
    </>
  )
  return (
    <AuthCard title={t('register.title')} footer={footer}>
      <form className={styles.stack} {...form.props}>
        <NameField {...form.field('name')} />
        <PhoneField {...form.field('phone')} />
        <EmailField {...form.field('email')} />
        <PasswordField
          label={t('fields.password')}
          hint={t('fields.passwordHint')}
          {...form.field('password')}
        />
        <PasswordField label={t('fields.passwordConfirm')} {...form.field('passwordConfirm')} />
        <Submit label={t('register.submit')} {...form.status} />
      </form>
    </AuthCard>
  )
}
