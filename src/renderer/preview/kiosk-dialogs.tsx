import { type ReactNode, type SubmitEvent, useId, useState } from 'react'
import { useTranslation } from 'react-i18next'
import type { StaffCheck } from '@shared/desktop/channels'
import type { Kiosk } from '@renderer/host/host'
import controls from '../storefront/ui/controls.module.css'
import styles from './kiosk.module.css'

interface AskingProps {
  /** The button that opens the dialog. */
  opener: { label: string; className?: string }
  title: string
  action: string
  isBusy?: boolean
  onSubmit: (form: HTMLFormElement) => void
  onClose?: () => void
  children: ReactNode
}

const showModal = (dialog: HTMLDialogElement | null): void => {
  if (dialog && !dialog.open) dialog.showModal()
}

function Asking({ opener, title, action, isBusy, onSubmit, onClose, children }: AskingProps) {
  const { t } = useTranslation('preview')
  const [isOpen, setOpen] = useState(false)
  const titleId = useId()

  function close(): void {
    setOpen(false)
    onClose?.()
  }

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault()
    onSubmit(event.currentTarget)
  }

  return (
    <>
      <button type="button" className={opener.className} onClick={() => setOpen(true)}>
        {opener.label}
      </button>
      {isOpen && (
        <dialog ref={showModal} className={styles.dialog} aria-labelledby={titleId} onClose={close}>
          <form onSubmit={submit}>
            <h2 id={titleId}>{title}</h2>
            {children}
            <footer>
              <button type="button" className={controls.link} onClick={close}>
                {t('kiosk.cancel')}
              </button>
              <button className={controls.button} disabled={isBusy}>
                {action}
              </button>
            </footer>
          </form>
        </dialog>
      )}
    </>
  )
}

export function EnterKiosk({ kiosk }: { kiosk: Kiosk }) {
  const { t } = useTranslation('preview')
  return (
    <Asking
      opener={{ label: t('kiosk.name'), className: styles.enter }}
      title={t('kiosk.enterTitle')}
      action={t('kiosk.enter')}
      onSubmit={() => void kiosk.enter()}
    >
      <p>{t('kiosk.enterText')}</p>
    </Asking>
  )
}

export function LeaveKiosk({ kiosk }: { kiosk: Kiosk }) {
  const { t } = useTranslation('preview')
  const [check, setCheck] = useState<StaffCheck | 'checking'>()

  async function leave(form: HTMLFormElement): Promise<void> {
    const valueOf = (name: string): string => (form.elements.namedItem(name) as HTMLInputElement).value
    setCheck('checking')
    setCheck(await kiosk.leave(valueOf('email'), valueOf('password')))
  }

  return (
    <Asking
      opener={{ label: t('kiosk.staff'), className: styles.leave }}
      title={t('kiosk.leaveTitle')}
      action={t('kiosk.leave')}
      isBusy={check === 'checking'}
      onSubmit={(form) => void leave(form)}
      onClose={() => setCheck(undefined)}
    >
      <label>
        {t('kiosk.email')}
        <input
          name="email"
          inputMode="email"
          dir="ltr"
          autoComplete="off"
          required
          className={controls.field}
        />
      </label>
      <label>
        {t('kiosk.password')}
        <input
          name="password"
          type="password"
          dir="ltr"
          autoComplete="off"
          required
          className={controls.field}
        />
      </label>
      {(check === 'wrong' || check === 'unreachable') && <p role="alert">{t(`kiosk.${check}`)}</p>}
    </Asking>
  )
}
