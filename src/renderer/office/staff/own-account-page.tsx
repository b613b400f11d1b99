import { useTranslation } from 'react-i18next'
import { useUser } from '../session/session'
import { Page } from '../ui/page'
import { OwnPasswordForm } from './own-password-form'
import { SessionList } from './session-list'
import styles from './staff.module.css'

export function OwnAccountPage() {
  const { t } = useTranslation(['staff', 'office'])
  const { name, email, role } = useUser()
  return (
    <Page title={t('office:menu.ownAccount')}>
      <div className={styles.account}>
        <section className={styles.identity}>
          <h2>
            <bdi>{name}</bdi>
          </h2>
          <p>
            <bdi>{email}</bdi> · {t(`office:roles.${role}`)}
          </p>
          {role !== 'user' && <p>{t(`rights.${role}`)}</p>}
        </section>
        <OwnPasswordForm />
        <SessionList />
      </div>
    </Page>
  )
}
