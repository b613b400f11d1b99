import { DisconnectOutlined } from '@ant-design/icons'
import { useTranslation } from 'react-i18next'
import styles from './live.module.css'
import { useShopEvents } from './use-shop-events'

/** Follows the shop's changes, and shows nothing unless it cannot. */
export function LiveSign() {
  const { t } = useTranslation('office')
  const { isOffline } = useShopEvents()
  return (
    <div aria-live="polite">
      {isOffline && (
        <p className={styles.offline}>
          <DisconnectOutlined aria-hidden />
          <span>
            <strong>{t('live.offline')}</strong>
            {t('live.offlineHint')}
          </span>
        </p>
      )}
    </div>
  )
}
