import type { ReactNode } from 'react'
import styles from './page.module.css'
import { useArrival } from './use-arrival'

interface PageProps {
  title: string
  /** Buttons at the end of the title's line. */
  actions?: ReactNode
  /** Search and filters. */
  toolbar?: ReactNode
  children: ReactNode
}

/** A title, one toolbar, and content that fills the rest of the window. */
export function Page({ title, actions, toolbar, children }: PageProps) {
  const page = useArrival(title)
  return (
    <div ref={page} className={styles.page}>
      <div className={styles.heading}>
        <h1>{title}</h1>
        {actions}
      </div>
      {toolbar && <div className={styles.toolbar}>{toolbar}</div>}
      <div className={styles.content}>{children}</div>
    </div>
  )
}
