import { Button } from 'antd'
import type { MouseEvent } from 'react'
import styles from './key-hint.module.css'
import { modifierLabel, useShortcut } from './use-shortcut'

export function FinishKeys() {
  return (
    <kbd className={styles.hint} dir="ltr" aria-hidden>
      {modifierLabel} ↵
    </kbd>
  )
}

interface FinishButtonProps {
  children: string
  disabled?: boolean
  loading?: boolean
  /** For a button that is itself in a drawer. */
  inDrawer?: boolean
  onClick: () => void
}

/** A screen's main button, which Ctrl+Enter presses from anywhere. */
export function FinishButton({ children, inDrawer = false, onClick, ...button }: FinishButtonProps) {
  function press(): void {
    if (!button.disabled && !button.loading) onClick()
  }
  useShortcut(['mod+Enter'], press, { inDrawers: inDrawer })

  // It may stand for the next step at once, which must not get the second half of a double click.
  function onSingleClick({ detail }: MouseEvent): void {
    if (detail <= 1) press()
  }

  return (
    <Button {...button} type="primary" aria-keyshortcuts="Control+Enter Meta+Enter" onClick={onSingleClick}>
      {children}
      <FinishKeys />
    </Button>
  )
}
