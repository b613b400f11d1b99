import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import { formatPhone } from '@shared/phone'
import forms from '../forms/form.module.css'
import { useShopper } from '../session/require-shopper'
import controls from '../ui/controls.module.css'
import { PageHeading } from '../ui/page-heading'
import styles from './account.module.css'
import { OwnData } from './own-data'
import { PasswordForm } from './password-form'
import { ProfileDialog } from './profile-dialog'

export function ProfilePage() {
  const { t } = useTranslation('shopper')
  const user = useShopper()
  const [isEditing, setIsEditing] = useState(false)
  return (
    <div className={styles.narrow}>
      <PageHeading title={t('profile.title')} />
      <div className={forms.stack}>
        <section className={forms.panel}>
          <div className={styles.header}>
            <h2>{t('profile.details')}</h2>
            <button type="button" className={controls.link} onClick={() => setIsEditing(true)}>
              {t('edit')}
            </button>
          </div>
          <dl className={styles.facts}>
            <dt>{t('fields.name')}</dt>
            <dd>
              <bdi>{user.name}</bdi>
            </dd>
            <dt>{t('fields.phone')}</dt>
            <dd>
              <bdi dir="ltr">{formatPhone(user.phone ?? '')}</bdi>
            </dd>
            <dt>{t('fields.email')}</dt>
            <dd>
              <bdi>{user.email}</bdi>
            </dd>
          </dl>
        </section>
        <PasswordForm />
        <OwnData />
      </div>
      {isEditing && <ProfileDialog user={user} onClose={() => setIsEditing(false)} />}
    </div>
  )
}
