import { Button, type ButtonProps } from 'antd'
import { useRef } from 'react'
import styles from './key-hint.module.css'
import { isOnTop } from './layers'
import { useShortcut } from './use-shortcut'

interface KeyButtonProps extends ButtonProps {
  /** The letter that presses it, on any layout. */
  letter: string
  /** Ignores presses without greying out, which would flash at every call. */
  isResting?: boolean
}

export function KeyButton({ letter, isResting = false, onClick, children, ...button }: KeyButtonProps) {
  const element = useRef<HTMLButtonElement>(null)
  useShortcut([letter.toLowerCase()], () => isOnTop(element.current) && element.current?.click())
  return (
    <Button
      {...button}
      ref={element}
      aria-keyshortcuts={letter}
      aria-disabled={isResting || button.disabled}
      onClick={isResting ? undefined : onClick}
    >
      {children}
      <kbd className={styles.hint} aria-hidden>
        {letter}
      </kbd>
    </Button>
  )
}
