import { useQuery } from '@tanstack/react-query'
import { useContext } from 'react'
import { useTranslation } from 'react-i18next'
import { host } from '@renderer/host/office-host'
import { Topic } from '../settings/settings-form'
import settings from '../settings/settings.module.css'
import { LoadFailed, Loading } from '../ui/notice'
import { OverviewContext } from '../welcome/shop-gate'
import { BackupList } from './backup-list'
import { BackupStatus } from './backup-status'
import styles from './backups.module.css'
import { PlanForm } from './plan-form'
import { RestoreButton } from './restore-button'
import { backupsQuery } from './use-backups'

export function BackupsSection() {
  const { t } = useTranslation('backups')
  const { data: overview, error, refetch } = useQuery({ ...backupsQuery, refetchOnMount: 'always' })
  const place = useContext(OverviewContext)?.current?.kind ?? 'server'
  if (!overview) return error ? <LoadFailed error={error} onRetry={refetch} /> : <Loading />

  const local = place === 'server' ? undefined : host.shops?.backups
  // A restore replaces the owner's shop, which must never come as a surprise from inside the demo.
  const restorer = place === 'own' ? local : undefined
  return (
    <div className={settings.form}>
      <div className={settings.fields}>
        <BackupStatus overview={overview} />
        <PlanForm overview={overview} local={local} />
        <Topic title={t('list.title')} hint={t(overview.files.length > 0 ? 'list.hint' : 'list.empty')}>
          {overview.files.length > 0 && <BackupList files={overview.files} restorer={restorer} />}
        </Topic>
        <Topic title={t('restore.topic')} hint={t(`restore.hints.${place}`)}>
          <div className={styles.restoreWay}>
            {restorer && <RestoreButton backups={restorer}>{t('restore.fromFile')}</RestoreButton>}
            {place === 'server' && <code dir="ltr">hanout restore FILE --data FOLDER</code>}
          </div>
        </Topic>
      </div>
    </div>
  )
}
