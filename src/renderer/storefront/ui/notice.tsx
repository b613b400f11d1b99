import type { ReactNode } from 'react'
import { Icon, type IconName } from './icon'
import styles from './notice.module.css'

interface NoticeProps {
  icon: IconName
  title: string
  hint?: string
  /** Whether the notice is all that the page has, which makes its title the page's heading. */
  isPage?: boolean
  /** What to do next. */
  children?: ReactNode
}

/** Stands where something is empty, missing or has failed. */
export function Notice({ icon, title, hint, isPage = false, children }: NoticeProps) {
  const Title = isPage ? 'h1' : 'p'
  return (
    <div className={styles.notice}>
      <span className={styles.icon}>
        <Icon name={icon} />
      </span>
      <Title className={styles.title}>{title}</Title>
      {hint && <p className={styles.hint}>{hint}</p>}
      {children && <div className={styles.actions}>{children}</div>}
    </div>
  )
}
