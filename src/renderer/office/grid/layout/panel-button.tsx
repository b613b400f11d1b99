import { Button, Popover } from 'antd'
import { type ReactNode, Suspense, useEffect, useRef, useState } from 'react'
import styles from './layout.module.css'

interface PanelButtonProps {
  label: string
  chosen?: string
  icon: ReactNode
  children: (close: () => void) => ReactNode
}

export function PanelButton({ label, chosen, icon, children }: PanelButtonProps) {
  const [isOpen, setIsOpen] = useState(false)
  const [button, setButton] = useState<HTMLElement | null>(null)

  function close(): void {
    setIsOpen(false)
    button?.focus()
  }

  return (
    <Popover
      content={
        <Suspense>
          <Panel label={label} isOpen={isOpen} onClose={close}>
            {children(close)}
          </Panel>
        </Suspense>
      }
      trigger="click"
      placement={document.dir === 'rtl' ? 'bottomLeft' : 'bottomRight'}
      // In a narrow window it fits on neither side of its button, and has to slide.
      align={{ overflow: { shiftX: true } }}
      arrow={false}
      destroyOnHidden
      fresh
      open={isOpen}
      onOpenChange={setIsOpen}
    >
      <Button ref={setButton} type="text" icon={icon} aria-haspopup="dialog" aria-expanded={isOpen}>
        <span className={styles.words}>
          {label}
          {chosen && (
            <b>
              {' · '}
              <bdi>{chosen}</bdi>
            </b>
          )}
        </span>
      </Button>
    </Popover>
  )
}

interface PanelProps {
  label: string
  isOpen: boolean
  onClose: () => void
  children: ReactNode
}

/** Takes the keyboard on opening, and hands it back on Esc. */
function Panel({ label, isOpen, onClose, children }: PanelProps) {
  const panel = useRef<HTMLDivElement>(null)
  useEffect(() => {
    if (!isOpen) return
    // A frame late, because the popover is placed after its content has mounted.
    const frame = requestAnimationFrame(() => panel.current?.focus({ preventScroll: true }))
    return () => cancelAnimationFrame(frame)
  }, [isOpen])

  return (
    <div
      ref={panel}
      role={isOpen ? 'dialog' : undefined}
      aria-label={isOpen ? label : undefined}
      tabIndex={-1}
      className={styles.panel}
      onKeyDown={({ key }) => key === 'Escape' && onClose()}
    >
      {children}
    </div>
  )
}
