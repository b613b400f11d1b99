import { Dropdown, type DropdownProps, type MenuProps } from 'antd'
import { cloneElement, type ComponentProps, type ReactElement, useState } from 'react'

interface ButtonMenuProps extends Pick<DropdownProps, 'placement' | 'styles'> {
  menu: Omit<MenuProps, 'onClick'>
  /** For a menu in which several items are ticked in a row. */
  staysOpen?: boolean
  /** The button. */
  children: ReactElement<ComponentProps<'button'>>
}

/** A menu that takes the keyboard from its button and hands it back, which Ant Design's leaves on the page's body. */
export function ButtonMenu({ menu, staysOpen = false, children, ...dropdown }: ButtonMenuProps) {
  const [isOpen, setIsOpen] = useState(false)
  const [button, setButton] = useState<HTMLButtonElement | null>(null)

  function onOpenChange(shouldOpen: boolean, { source }: { source: 'trigger' | 'menu' }): void {
    if (staysOpen && source === 'menu') return
    setIsOpen(shouldOpen)
    if (!shouldOpen) button?.focus()
  }

  return (
    <Dropdown
      {...dropdown}
      // Otherwise the Enter that chose an item would go on to press the button.
      menu={{ ...menu, onClick: ({ domEvent }) => domEvent.preventDefault() }}
      trigger={['click']}
      autoFocus
      open={isOpen}
      onOpenChange={onOpenChange}
    >
      {cloneElement(children, { ref: setButton, 'aria-haspopup': 'menu', 'aria-expanded': isOpen })}
    </Dropdown>
  )
}
