import { useEffect, useState } from 'react'
import { focusGrid } from '../grid/grid-focus'

/** For a dialog that leaves by unmounting, before Ant Design would hand the focus back. */
export function useReturnFocus(): void {
  const [opener] = useState(document.activeElement)
  useEffect(
    () => () => {
      const isStillThere = opener instanceof HTMLElement && opener.isConnected && opener !== document.body
      if (isStillThere) opener.focus({ preventScroll: true })
      else if (!document.querySelector('.ant-drawer-open')) focusGrid()
    },
    [opener],
  )
}
