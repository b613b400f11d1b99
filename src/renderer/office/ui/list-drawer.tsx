import { Drawer } from 'antd'
import { type ReactNode, useEffect, useState } from 'react'
import { directionOf } from '@shared/languages'
import { useLanguage } from '@renderer/locales/use-language'
import { focusGrid } from '../grid/grid-focus'
import styles from './list-drawer.module.css'
import { useGoTo } from './use-go-to'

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

  // The drawer leaves with its route, before Ant Design would hand the focus back.
  const [opener] = useState(document.activeElement)
  useEffect(
    () => () => {
      if (opener instanceof HTMLElement && opener.closest('main')) opener.focus({ preventScroll: true })
      else focusGrid()
    },
    [opener],
  )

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
