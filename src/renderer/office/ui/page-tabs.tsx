import { Link } from 'react-router-dom'
import styles from './page-tabs.module.css'

export interface PageTab {
  to: string
  label: string
  isCurrent: boolean
}

/** Links between the pages that share one entry of the side menu. */
export function PageTabs({ label, tabs }: { label: string; tabs: PageTab[] }) {
  return (
    <nav className={styles.tabs} aria-label={label}>
      {tabs.map((tab) => (
        <Link key={tab.to} to={tab.to} aria-current={tab.isCurrent ? 'page' : undefined}>
          {tab.label}
        </Link>
      ))}
    </nav>
  )
}
