import { useTranslation } from 'react-i18next'
import form from '../forms/form.module.css'
import controls from './controls.module.css'
import { Dialog } from './dialog'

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
      <div className={form.buttons} data-final>
        <button type="button" className={controls.secondary} onClick={onClose}>
          {t('cancel')}
        </button>
        <button type="button" className={controls.button} onClick={confirm}>
          {action}
        </button>
      </div>
    </Dialog>
  )
}
