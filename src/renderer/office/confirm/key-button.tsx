import { Button, type ButtonProps } from 'antd'
import { useRef } from 'react'
import { isOnTop } from '../ui/layers'
import { useShortcut } from '../ui/use-shortcut'
import styles from './confirm.module.css'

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
      className={styles.keyButton}
      aria-keyshortcuts={letter}
      aria-disabled={isResting || button.disabled}
      onClick={isResting ? undefined : onClick}
    >
      {children}
      <kbd aria-hidden>{letter}</kbd>
    </Button>
  )
}
