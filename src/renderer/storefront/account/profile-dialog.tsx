import { useTranslation } from 'react-i18next'
import type { User } from '@shared/models'
import { formatPhone } from '@shared/phone'
import { profileChecks } from '../forms/checks'
import { EmailField, NameField, PhoneField } from '../forms/field'
import styles from '../forms/form.module.css'
import { Submit } from '../forms/submit'
import { useForm } from '../forms/use-form'
import { queryClient } from '../queries'
import { refusesField } from '../session/failures'
import { isRefusal, shopper, userQuery } from '../session/session'
import controls from '../ui/controls.module.css'
import { Dialog } from '../ui/dialog'
import { toasts } from '../ui/toasts'

export function ProfileDialog({ user, onClose }: { user: User; onClose: () => void }) {
  const { t } = useTranslation('shopper')
  const form = useForm({
    initial: { name: user.name, email: user.email, phone: formatPhone(user.phone ?? '') },
    check: profileChecks,
    async send(profile) {
      queryClient.setQueryData(userQuery.queryKey, await shopper.account.edit(profile))
      onClose()
      toasts().success(t('profile.updated'))
    },
    explain(error) {
      if (refusesField(error, 'email')) return { field: 'email', message: t('profile.emailTaken') }
      return isRefusal(error, 'invalid') && { message: t('profile.failed') }
    },
  })
  return (
    <Dialog title={t('profile.editTitle')} onClose={onClose}>
      <form className={styles.stack} {...form.props}>
        <NameField {...form.field('name')} />
        <EmailField {...form.field('email')} />
        <PhoneField {...form.field('phone')} />
        <Submit label={t('save')} {...form.status}>
          <button type="button" className={controls.secondary} onClick={onClose}>
            {t('cancel')}
          </button>
        </Submit>
      </form>
    </Dialog>
  )
}
