import { useEffect, useState } from 'react'
import { focusGrid } from '../grid/grid-focus'
import { isKeyboardAdrift } from './layers'

function focusPage(): void {
  document.querySelector('main')?.focus()
  focusGrid()
}

/** For a dialog that leaves by unmounting, before Ant Design would hand the focus back. */
export function useReturnFocus(): void {
  const [opener] = useState(() => (isKeyboardAdrift() ? null : document.activeElement))
  useEffect(
    () => () => {
      if (opener instanceof HTMLElement && opener.isConnected) opener.focus({ preventScroll: true })
      else if (!document.querySelector('.ant-drawer-open')) focusPage()
    },
    [opener],
  )
}
