import { Button } from 'antd'
import type { ReactNode } from 'react'

interface IconButtonProps {
  label: string
  icon: ReactNode
  isPressed?: boolean
  /** Unlike a disabled button, it keeps the focus. */
  isIdle?: boolean
  onClick: () => void
}

export function IconButton({ label, icon, isPressed, isIdle, onClick }: IconButtonProps) {
  return (
    <Button
      type="text"
      size="small"
      icon={<span aria-hidden>{icon}</span>}
      title={label}
      aria-label={label}
      aria-pressed={isPressed}
      aria-disabled={isIdle}
      onClick={isIdle ? undefined : onClick}
    />
  )
}
