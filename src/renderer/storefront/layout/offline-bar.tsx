import { useQuery } from '@tanstack/react-query'
import { useTranslation } from 'react-i18next'
import { actionsQuery } from '../session/on-demand'
import styles from './shell.module.css'

/** Answers a press whose code did not arrive. A browser asks for that code again only after a reload. */
export function OfflineBar() {
  const { t } = useTranslation('storefront')
  if (!useQuery({ ...actionsQuery, enabled: false }).isError) return null
  return (
    <p role="alert" className={styles.offline}>
      {t('failed.connection')}
      <button type="button" onClick={() => window.location.reload()}>
        {t('failed.retry')}
      </button>
    </p>
  )
}
