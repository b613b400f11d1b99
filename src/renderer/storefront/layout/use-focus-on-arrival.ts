import { type RefObject, useLayoutEffect, useRef } from 'react'
import { useLocation } from 'react-router-dom'
import { usePage } from '../ui/pagination'

/** Gives the focus to each new page's content, so that a keyboard or a screen reader goes on from there. */
export function useFocusOnArrival(content: RefObject<HTMLElement | null>): void {
  const { pathname, hash } = useLocation()
  const place = `${pathname} ${usePage()}`
  const lastPlace = useRef(place)
  // As the page is drawn. Any later, it could take the focus from the first thing that is pressed there.
  useLayoutEffect(() => {
    if (place === lastPlace.current) return
    lastPlace.current = place
    // A search or a sort changes the page while it is still in use, and so does the preview's toolbar.
    if (document.activeElement?.matches('input, select') || !document.hasFocus()) return
    const target = document.getElementById(hash.slice(1)) ?? content.current
    target?.focus({ preventScroll: true })
  }, [place, hash, content])
}
