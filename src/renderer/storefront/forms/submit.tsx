import type { ReactNode } from 'react'
import controls from '../ui/controls.module.css'
import { ErrorText } from './field'
import styles from './form.module.css'

interface SubmitProps {
  label: string
  isSending: boolean
  error?: string
  /** Whether it destroys something for good. */
  isFinal?: boolean
  /** Other buttons of the same row. */
  children?: ReactNode
}

/** The end of a form: why it failed as a whole, and its buttons. The button keeps the focus while it waits. */
export function Submit({ label, isSending, error, isFinal, children }: SubmitProps) {
  return (
    <>
      <ErrorText>{error}</ErrorText>
      <div className={styles.buttons} data-final={isFinal}>
        {children}
        <button type="submit" className={controls.button} aria-disabled={isSending}>
          {label}
        </button>
      </div>
    </>
  )
}
