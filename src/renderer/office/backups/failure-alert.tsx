import { Alert } from 'antd'
import { useTranslation } from 'react-i18next'
import type { BackupFailure } from '@shared/backups'
import styles from './backups.module.css'

/** What did not happen, why in the person's words, then the technical cause for whoever helps them. */
export function FailureAlert({ title, failure }: { title: string; failure: BackupFailure }) {
  const { t } = useTranslation('backups')
  return (
    <Alert
      showIcon
      type="error"
      className={styles.alert}
      title={title}
      description={
        <>
          {t(`problems.${failure.problem}`)}
          <code className={styles.cause} dir="ltr">
            {failure.message}
          </code>
        </>
      }
    />
  )
}
