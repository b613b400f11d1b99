import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { Link } from 'react-router-dom'
import { Page } from '../ui/page'
import styles from './station.module.css'

const paths = {
  pack: '/admin/pack',
  returns: '/admin/returns',
  stock: '/admin/stock',
  receive: '/admin/stock/receive',
  count: '/admin/stock/count',
}
type Station = keyof typeof paths

const groups: Station[][] = [
  ['pack', 'returns'],
  ['stock', 'receive', 'count'],
]

interface StationPageProps {
  station: Station
  aside?: ReactNode
  children: ReactNode
}

/** A screen that is worked with a scanner, with links to those that share its entry in the menu. */
export function StationPage({ station, aside, children }: StationPageProps) {
  const { t } = useTranslation('warehouse')
  const neighbours = groups.find((group) => group.includes(station)) ?? []
  const links = (
    <div className={styles.tabs}>
      {neighbours.map((name) => (
        <Link key={name} to={paths[name]} aria-current={name === station ? 'page' : undefined}>
          {t(`stations.${name}`)}
        </Link>
      ))}
    </div>
  )
  return (
    <Page title={t(`stations.${station}`)} actions={links}>
      <div className={styles.station}>
        <div className={styles.bench}>{children}</div>
        {aside}
      </div>
    </Page>
  )
}
