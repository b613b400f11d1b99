import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { Page } from '../ui/page'
import { PageTabs } from '../ui/page-tabs'
import styles from './station.module.css'

const paths = {
  pack: '/admin/pack',
  returns: '/admin/returns',
  stock: '/admin/stock',
  receive: '/admin/stock/receive',
  count: '/admin/stock/count',
}
type Station = keyof typeof paths

const groups = {
  pack: ['pack', 'returns'],
  stock: ['stock', 'receive', 'count'],
} as const

interface StationPageProps {
  station: Station
  aside?: ReactNode
  children: ReactNode
}

/** A screen that is worked with a scanner, with links to those that share its entry in the menu. */
export function StationPage({ station, aside, children }: StationPageProps) {
  const { t } = useTranslation('warehouse')
  const group = station === 'pack' || station === 'returns' ? 'pack' : 'stock'
  const title = t(`stations.${group}`)
  const tabs = groups[group].map((name) => ({
    to: paths[name],
    label: t(`views.${name}`),
    isCurrent: name === station,
  }))
  return (
    <Page title={title} toolbar={<PageTabs label={title} tabs={tabs} />}>
      <div className={styles.station}>
        <div className={styles.bench}>{children}</div>
        {aside}
      </div>
    </Page>
  )
}
