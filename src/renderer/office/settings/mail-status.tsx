import { SendOutlined } from '@ant-design/icons'
import { useMutation, useQuery } from '@tanstack/react-query'
import { Alert, Button } from 'antd'
import { useTranslation } from 'react-i18next'
import { api } from '../api'
import { useUser } from '../session/session'
import { describeError } from '../ui/describe-error'
import { Topic } from './settings-form'
import styles from './settings.module.css'
import { settingsQuery, useSettings } from './use-settings'

const queueRefreshMs = 10_000

/** What waits to be sent and why, and a way to try the mail server as it is saved. */
export function MailStatus({ hasUnsavedChanges }: { hasUnsavedChanges: boolean }) {
  const { t } = useTranslation('settings')
  const { email } = useUser()
  const { waiting, lastError, source } = useSettings().mail
  // The queue moves by itself.
  useQuery({ ...settingsQuery, refetchInterval: queueRefreshMs })
  const test = useMutation({ mutationFn: () => api.settings.sendTestMail() })
  // Its outcome says nothing of the settings that are now being typed.
  if (hasUnsavedChanges && !test.isIdle) test.reset()

  return (
    <Topic title={t('mail.sending')} hint={waiting === 0 ? t('mail.noneWaiting') : undefined}>
      <div className={styles.rows}>
        {waiting > 0 && (
          <Alert
            showIcon
            role="status"
            type={lastError ? 'warning' : 'info'}
            title={t('mail.waiting', { total: waiting })}
            description={lastError && t('mail.lastError', { reason: lastError })}
          />
        )}
        <div className={styles.actions}>
          <Button
            icon={<SendOutlined aria-hidden />}
            disabled={hasUnsavedChanges || source === null}
            loading={test.isPending}
            onClick={() => test.mutate()}
          >
            {t('mail.test')}
          </Button>
          <span className={styles.quiet}>
            {hasUnsavedChanges || source === null ? t('mail.saveFirst') : t('mail.testGoesTo', { email })}
          </span>
        </div>
        {test.isSuccess && <Alert showIcon type="success" title={t('mail.testSent', { email })} />}
        {test.isError && <Alert showIcon type="error" title={describeError(test.error)} />}
      </div>
    </Topic>
  )
}
