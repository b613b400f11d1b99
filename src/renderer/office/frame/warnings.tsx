import { WarningOutlined } from '@ant-design/icons'
import { useQuery } from '@tanstack/react-query'
import { useTranslation } from 'react-i18next'
import { Link } from 'react-router-dom'
import { supports } from '../api'
import { backupsQuery } from '../backups/use-backups'
import { storefrontQuery } from '../settings/use-settings'
import styles from './side-menu.module.css'

/** What an admin has to mend in the settings. Each stays in the side menu until it is mended. */
export function Warnings() {
  const { t } = useTranslation(['office', 'backups'])
  const { data: backups } = useQuery({ ...backupsQuery, enabled: supports('backups') })
  const { data: storefront } = useQuery(storefrontQuery)
  return (
    <div className={styles.warnings}>
      {(backups?.failure || backups?.isOverdue) && (
        <Warning to="/admin/settings/backups">
          {t(backups.failure ? 'backups:warning.failed' : 'backups:warning.overdue')}
        </Warning>
      )}
      {storefront?.canSendMail === false && <Warning to="/admin/settings/mail">{t('menu.noMail')}</Warning>}
    </div>
  )
}

function Warning({ to, children }: { to: string; children: string }) {
  return (
    <Link to={to} className={styles.entry} data-alarm>
      <WarningOutlined aria-hidden />
      <span className={styles.label}>{children}</span>
    </Link>
  )
}
