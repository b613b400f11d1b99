import { type RefObject, useEffect, useRef } from 'react'
import { useLocation } from 'react-router-dom'
import { isKeyboardAdrift, isOnTop } from './layers'

/** Names the window after the page that takes the ref, and brings the keyboard to it. */
export function useArrival(title: string): RefObject<HTMLDivElement | null> {
  useEffect(() => {
    document.title = `${title} · Hanout`
  }, [title])

  // Whatever had the keyboard may have left with the last page, and Tab would start again from the menu.
  const page = useRef<HTMLDivElement>(null)
  const { pathname } = useLocation()
  useEffect(() => {
    if (isKeyboardAdrift() && isOnTop(page.current)) page.current?.closest('main')?.focus()
  }, [pathname])

  return page
}
