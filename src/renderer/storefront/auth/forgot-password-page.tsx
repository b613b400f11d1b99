import { useQuery } from '@tanstack/react-query'
import { useTranslation } from 'react-i18next'
import { formatPhone } from '@shared/phone'
import { required, wellFormedEmail } from '../forms/checks'
import { EmailField } from '../forms/field'
import styles from '../forms/form.module.css'
import { Submit } from '../forms/submit'
import { useForm } from '../forms/use-form'
import { dialAddress } from '../layout/contact-links'
import { paths } from '../paths'
import { shopQuery } from '../queries'
import { isRefusal, shopper } from '../session/session'
import controls from '../ui/controls.module.css'
import { toasts } from '../ui/toasts'
import { AuthCard, AuthLink } from './auth-card'
import { useRecovery } from './recovery'

export function ForgotPasswordPage() {
  const { t } = useTranslation('shopper')
  const shop = useQuery(shopQuery).data
  const recovery = useRecovery()
  const form = useForm({
    initial: { email: '' },
    check: ({ email }) => [required('email', email, t('checks.emailRequired')), wellFormedEmail(email)],
    async send({ email }) {
      await shopper.recovery.sendCode(email)
      toasts().success(t('forgot.sent'), { id: 'recovery' })
      await recovery.goTo(paths.verifyCode, { email })
    },
    explain: (error) => isRefusal(error, 'not-found') && { field: 'email', message: t('forgot.unknown') },
  })

  const footer = <AuthLink to={paths.login}>{t('forgot.back')}</AuthLink>
  if (shop?.canSendMail === false) {
    return (
      <AuthCard title={t('forgot.title')} intro={t('failed.mail-not-set-up')} footer={footer}>
        {shop.phone && (
          <a href={dialAddress(shop.phone)} className={controls.button}>
            {t('forgot.call')} <bdi dir="ltr">{formatPhone(shop.phone)}</bdi>
          </a>
        )}
      </AuthCard>
    )
  }
  return (
    <AuthCard title={t('forgot.title')} intro={t('forgot.intro')} footer={footer}>
      <form className={styles.stack} {...form.props}>
        <EmailField {...form.field('email')} />
        <Submit label={t('forgot.submit')} {...form.status} />
      </form>
    </AuthCard>
  )
}
