import { useEffect } from 'react'
import { isKeyboardAdrift } from '../ui/layers'

/** For a file's review: the button that chose the file has gone, and the keyboard would be nowhere. */
export function useFocusOnTab(): void {
  useEffect(() => {
    if (!isKeyboardAdrift()) return
    document.querySelector<HTMLElement>('main [role=tab][aria-selected=true]')?.focus()
  }, [])
}
