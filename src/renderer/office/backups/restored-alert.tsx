import { Alert } from 'antd'
import { useTranslation } from 'react-i18next'
import type { Restored } from '@shared/backups'
import { formatShopTime } from '@shared/calendar'
import { useLanguage } from '@renderer/locales/use-language'
import styles from './backups.module.css'

export function RestoredAlert({ restored: { shopName, createdAt, setAsideIn } }: { restored: Restored }) {
  const { t } = useTranslation('backups')
  const time = formatShopTime(createdAt, useLanguage())
  return (
    <Alert
      showIcon
      type="success"
      className={styles.alert}
      title={t('restore.done', { name: shopName, time })}
      description={
        setAsideIn && (
          <>
            {t('restore.setAside')}
            <code className={styles.cause} dir="ltr">
              {setAsideIn}
            </code>
          </>
        )
      }
    />
  )
}
