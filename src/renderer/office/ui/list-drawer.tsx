import { Drawer } from 'antd'
import { type ReactNode, useEffect } from 'react'
import { directionOf } from '@shared/languages'
import { useLanguage } from '@renderer/locales/use-language'
import styles from './list-drawer.module.css'
import { useGoTo } from './use-go-to'
import { useReturnFocus } from './use-return-focus'

interface ListDrawerProps {
  title: ReactNode
  /** The path of the list underneath, which closing goes back to. */
  listPath: string
  width?: number
  /** Shown at the end of the title's line. */
  extra?: ReactNode
  /** Buttons that stay in view while the content scrolls. */
  footer?: ReactNode
  children: ReactNode
}

/** A drawer over a list, for a child route of that list. It is open for as long as the route matches. */
export function ListDrawer({ listPath, width = 560, children, ...parts }: ListDrawerProps) {
  const goTo = useGoTo()
  const isRightToLeft = directionOf(useLanguage()) === 'rtl'
  useReturnFocus()

  useEffect(() => {
    document.body.style.setProperty('--drawer-width', `${width}px`)
    return () => void document.body.style.removeProperty('--drawer-width')
  }, [width])

  return (
    <Drawer
      {...parts}
      open
      size={width}
      placement={isRightToLeft ? 'left' : 'right'}
      closable={{ placement: 'end' }}
      classNames={{ header: styles.header, body: styles.body, footer: styles.footer }}
      onClose={() => goTo(listPath)}
    >
      {children}
    </Drawer>
  )
}
