import { type RefObject, useEffect, useRef } from 'react'
import { useLocation } from 'react-router-dom'

/** Gives the focus to each new page's content, so that a keyboard or a screen reader goes on from there. */
export function useFocusOnArrival(content: RefObject<HTMLElement | null>): void {
  const { pathname } = useLocation()
  const lastPath = useRef(pathname)
  useEffect(() => {
    if (pathname === lastPath.current) return
    lastPath.current = pathname
    // A search changes the page while it is still being typed.
    if (!document.activeElement?.matches('input')) content.current?.focus({ preventScroll: true })
  }, [pathname, content])
}
