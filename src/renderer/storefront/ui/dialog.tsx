import { type ReactNode, useId, useLayoutEffect, useRef } from 'react'
import { useTranslation } from 'react-i18next'
import form from '../forms/form.module.css'
import styles from './dialog.module.css'

interface DialogProps {
  title: string
  onClose: () => void
  children: ReactNode
}

/** A modal that is open while it is rendered. The browser holds the focus in it, and gives it back. */
export function Dialog({ title, onClose, children }: DialogProps) {
  const ref = useRef<HTMLDialogElement>(null)
  const titleId = useId()
  useLayoutEffect(() => {
    const dialog = ref.current
    dialog?.showModal()
    return () => dialog?.close()
  }, [])
  return (
    <dialog ref={ref} className={styles.dialog} aria-labelledby={titleId} onCancel={onClose}>
      <h2 id={titleId}>{title}</h2>
      {children}
    </dialog>
  )
}

interface ConfirmProps {
  question: string
  action: string
  onConfirm: () => void
  onClose: () => void
}

/** Asks before something that cannot be undone. */
export function Confirm({ question, action, onConfirm, onClose }: ConfirmProps) {
  const { t } = useTranslation('shopper')
  function confirm(): void {
    onClose()
    onConfirm()
  }
  return (
    <Dialog title={question} onClose={onClose}>
      <div className={form.buttons}>
        <button type="button" className={form.secondary} onClick={onClose}>
          {t('cancel')}
        </button>
        <button type="button" className={form.primary} onClick={confirm}>
          {action}
        </button>
      </div>
    </Dialog>
  )
}
