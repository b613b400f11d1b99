import { useTranslation } from 'react-i18next'
import { Navigate, useLocation } from 'react-router-dom'
import { required } from '../forms/checks'
import { Field } from '../forms/field'
import styles from '../forms/form.module.css'
import { Submit } from '../forms/submit'
import { useForm } from '../forms/use-form'
import { paths } from '../paths'
import { describeFailure } from '../session/failures'
import { isRefusal, shopper } from '../session/session'
import { isolate } from '../ui/isolate'
import { toasts } from '../ui/toasts'
import { AuthCard, AuthLink } from './auth-card'
import { useRecovery } from './recovery'

export function VerifyCodePage() {
  const { t } = useTranslation('shopper')
  const { search } = useLocation()
  const { email = '', goTo } = useRecovery()
  const form = useForm({
    initial: { code: '' },
    check: ({ code }) => [required('code', code, t('verify.required'))],
    async send({ code }) {
      const { ticket } = await shopper.recovery.checkCode(email, code)
      toasts().success(t('verify.correct'), { id: 'recovery' })
      await goTo(paths.resetPassword, { email, ticket })
    },
    explain: (error) =>
      isRefusal(error, 'reset-code-invalid') && { field: 'code', message: describeFailure(error) },
  })
  if (!email) return <Navigate to={paths.forgotPassword + search} replace />

  return (
    <AuthCard
      title={t('verify.title')}
      intro={t('verify.intro', { email: isolate(email) })}
      footer={<AuthLink to={paths.forgotPassword}>{t('verify.again')}</AuthLink>}
    >
      <form className={styles.stack} {...form.props}>
        <Field
          label={t('verify.code')}
          inputMode="numeric"
          autoComplete="one-time-code"
          dir="ltr"
          maxLength={20}
          {...form.field('code')}
        />
        <Submit label={t('verify.submit')} {...form.status} />
      </form>
    </AuthCard>
  )
}
