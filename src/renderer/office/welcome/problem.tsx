import { Alert, Button } from 'antd'
import { useTranslation } from 'react-i18next'
import type { ShopFailure } from '@shared/desktop/shops'
import { isStorageFault } from '@shared/storage-faults'
import type { Shops } from '@renderer/host/host'
import styles from './welcome.module.css'

/** Why a shop did not open: in the person's words, then the technical cause for whoever helps them. */
export function Problem({ shops, failure }: { shops: Shops; failure?: ShopFailure }) {
  const { t } = useTranslation('welcome')
  if (!failure) return null
  return (
    <Alert
      type="error"
      showIcon
      title={
        <>
          {t(`problems.${failure.code}`)}
          {failure.message && (
            <code className={styles.cause} dir="ltr">
              {failure.message}
            </code>
          )}
          {(failure.code === 'cannot-start' || isStorageFault(failure.code)) && (
            <Button size="small" className={styles.logButton} onClick={shops.openLog}>
              {t('openLog')}
            </Button>
          )}
        </>
      }
    />
  )
}
