import { useQuery } from '@tanstack/react-query'
import { useTranslation } from 'react-i18next'
import { Link } from 'react-router-dom'
import { supports } from '../api'
import menu from '../frame/side-menu.module.css'
import { backupsQuery } from './use-backups'

/** Stays in an admin's side menu for as long as the last backup is old, or has failed. */
export function BackupWarning() {
  const { t } = useTranslation('backups')
  const { data } = useQuery({ ...backupsQuery, enabled: supports('backups') })
  if (!data?.isOverdue && !data?.failure) return null
  return (
    <Link to="/admin/settings/backups" className={menu.queue} data-alarm>
      <span className={menu.label}>{t(data.failure ? 'warning.failed' : 'warning.overdue')}</span>
    </Link>
  )
}
