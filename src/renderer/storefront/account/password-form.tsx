import { useTranslation } from 'react-i18next'
import { longEnough } from '../forms/checks'
import { PasswordField } from '../forms/field'
import styles from '../forms/form.module.css'
import { Submit } from '../forms/submit'
import { useForm } from '../forms/use-form'
import { refusesField } from '../session/failures'
import { shopper } from '../session/session'
import { toasts } from '../ui/toasts'

export function PasswordForm() {
  const { t } = useTranslation('shopper')
  const form = useForm({
    initial: { currentPassword: '', password: '', passwordConfirm: '' },
    check: ({ currentPassword, password, passwordConfirm }) => [
      !password && { field: 'password', message: t('password.required') },
      !passwordConfirm && { field: 'passwordConfirm', message: t('password.confirmRequired') },
      password !== passwordConfirm && { field: 'passwordConfirm', message: t('password.mismatch') },
      longEnough(password),
      !currentPassword && { field: 'currentPassword', message: t('password.currentRequired') },
    ],
    async send(change) {
      await shopper.account.changePassword(change)
      form.reset()
      toasts().success(t('password.changed'))
    },
    explain: (error) =>
      refusesField(error, 'currentPassword') && {
        field: 'currentPassword',
        message: t('password.currentWrong'),
      },
  })
  return (
    <form className={`${styles.panel} ${styles.wide}`} {...form.props}>
      <h2>{t('password.title')}</h2>
      <PasswordField
        label={t('password.current')}
        autoComplete="current-password"
        {...form.field('currentPassword')}
      />
      <PasswordField
        label={t('fields.newPassword')}
        hint={t('fields.passwordHint')}
        {...form.field('password')}
      />
      <PasswordField label={t('fields.passwordConfirm')} {...form.field('passwordConfirm')} />
      <Submit label={t('password.title')} {...form.status} />
    </form>
  )
}
