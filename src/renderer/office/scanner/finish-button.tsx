import { Button } from 'antd'
import { modifierLabel, useShortcut } from '../ui/use-shortcut'

interface FinishButtonProps {
  children: string
  disabled?: boolean
  loading?: boolean
  onClick: () => void
}

/** A station's main button, which Ctrl+Enter presses from anywhere. */
export function FinishButton({ children, ...button }: FinishButtonProps) {
  useShortcut(['mod+Enter'], () => {
    if (!button.disabled && !button.loading) button.onClick()
  })
  return (
    <Button {...button} type="primary" aria-keyshortcuts="Control+Enter Meta+Enter">
      {children}
      <kbd dir="ltr" aria-hidden>
        {modifierLabel} ↵
      </kbd>
    </Button>
  )
}
