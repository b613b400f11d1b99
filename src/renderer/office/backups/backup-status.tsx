import { Alert, Button, Progress } from 'antd'
import { useTranslation } from 'react-i18next'
import { backupOverdueDays } from '@shared/backups'
import { formatShopTime } from '@shared/calendar'
import type { BackupsOverview } from '@shared/contract/backups'
import { useLanguage } from '@renderer/locales/use-language'
import { api } from '../api'
import { Topic } from '../settings/settings-form'
import settings from '../settings/settings.module.css'
import { describeError } from '../ui/describe-error'
import styles from './backups.module.css'
import { FailureAlert } from './failure-alert'
import { useBackupsCall } from './use-backups'

export function BackupStatus({ overview }: { overview: BackupsOverview }) {
  const { t } = useTranslation('backups')
  const language = useLanguage()
  const { lastGoodAt, isOverdue, progress, failure, missingPictures } = overview
  const isRunning = progress !== null
  const toggle = useBackupsCall(() => (isRunning ? api.backups.cancel() : api.backups.start()))

  return (
    <Topic title={t('status.title')} hint={t('status.hint')}>
      <div className={settings.rows}>
        <div className={styles.line}>
          {isRunning ? (
            <Progress
              percent={Math.floor(progress * 100)}
              status="normal"
              strokeColor="var(--ant-color-primary)"
              aria-label={t('status.running')}
            />
          ) : (
            <strong role="status">
              {lastGoodAt
                ? t('status.last', { time: formatShopTime(lastGoodAt, language) })
                : t('status.none')}
            </strong>
          )}
          <Button
            type={isRunning ? 'default' : 'primary'}
            loading={toggle.isPending}
            onClick={() => toggle.mutate()}
          >
            {t(isRunning ? 'cancel' : 'status.start')}
          </Button>
        </div>
        {toggle.isError && <Alert showIcon type="error" title={describeError(toggle.error)} />}
        {failure && !isRunning && <FailureAlert title={t('status.failed')} failure={failure} />}
        {isOverdue && (
          <Alert showIcon type="warning" title={t('status.overdue', { days: backupOverdueDays })} />
        )}
        {missingPictures > 0 && (
          <Alert showIcon type="warning" title={t('status.missingPictures', { total: missingPictures })} />
        )}
      </div>
    </Topic>
  )
}
