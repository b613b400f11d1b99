import { type ReactNode, useEffect, useRef } from 'react'
import { useLocation } from 'react-router-dom'
import { isKeyboardAdrift, isOnTop } from './layers'
import styles from './page.module.css'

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
  useEffect(() => {
    document.title = `${title} · Hanout`
  }, [title])

  // Whatever had the keyboard may have left with the last page, and Tab would start again from the menu.
  const page = useRef<HTMLDivElement>(null)
  const { pathname } = useLocation()
  useEffect(() => {
    if (isKeyboardAdrift() && isOnTop(page.current)) page.current?.closest('main')?.focus()
  }, [pathname])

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
