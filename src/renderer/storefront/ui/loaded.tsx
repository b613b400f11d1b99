import type { UseQueryResult } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { isConnectionLost } from '../queries'
import controls from './controls.module.css'
import styles from './loaded.module.css'
import { Notice } from './notice'

interface LoadedProps<Data> {
  query: UseQueryResult<Data>
  /** Holds the place of what is coming, so that the page does not jump. */
  skeleton: ReactNode
  children: (data: Data) => ReactNode
}

/** The loading and failed states of a query. What is already on show stays when a refresh fails. */
export function Loaded<Data>({ query, skeleton, children }: LoadedProps<Data>) {
  const { t } = useTranslation('storefront')
  if (query.data !== undefined) return children(query.data)

  if (query.isError) {
    return (
      <div role="alert">
        <Notice
          icon="warning"
          title={t(isConnectionLost(query.error) ? 'failed.connection' : 'failed.server')}
        >
          <button type="button" className={controls.button} onClick={() => void query.refetch()}>
            {t('failed.retry')}
          </button>
        </Notice>
      </div>
    )
  }

  return (
    <div role="progressbar" aria-label={t('loading')}>
      {skeleton}
    </div>
  )
}

export function Skeleton({ height }: { height: string }) {
  return <div className={styles.skeleton} style={{ height }} />
}
