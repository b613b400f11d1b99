import type { ReactNode } from 'react'
import { Link, useLocation } from 'react-router-dom'
import form from '../forms/form.module.css'
import controls from '../ui/controls.module.css'
import { usePageTitle } from '../ui/use-page-title'
import styles from './auth-card.module.css'

interface AuthCardProps {
  title: string
  intro?: string
  footer: ReactNode
  children: ReactNode
}

export function AuthCard({ title, intro, footer, children }: AuthCardProps) {
  usePageTitle(title)
  return (
    <div className={styles.card}>
      <div className={form.panel}>
        <h1>{title}</h1>
        {intro && <p className={styles.intro}>{intro}</p>}
        {children}
      </div>
      <p className={styles.footer}>{footer}</p>
    </div>
  )
}

/** A link between these pages, which carries along where the visitor came from. */
export function AuthLink({ to, children }: { to: string; children: string }) {
  const { search } = useLocation()
  return (
    <Link to={to + search} className={controls.link}>
      {children}
    </Link>
  )
}
