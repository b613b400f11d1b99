import type { ReactNode } from 'react'
import { LanguagePicker } from '../ui/language-picker'
import { Logo } from '../ui/logo'
import styles from './entry-screen.module.css'

interface EntryScreenProps {
  title: string
  subtitle?: ReactNode
  children: ReactNode
}

/** The card of the screens that come before the office. */
export function EntryScreen({ title, subtitle, children }: EntryScreenProps) {
  return (
    <main className={styles.screen}>
      <div className={styles.card}>
        <header>
          <Logo size={44} />
          <h1>{title}</h1>
          <p>{subtitle}</p>
        </header>
        {children}
      </div>
      <LanguagePicker />
    </main>
  )
}
