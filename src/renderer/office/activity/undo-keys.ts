import { isInTextField, shortcutOf } from '../ui/use-shortcut'
import type { Direction } from './undo-stack'

/** A text field undoes its own typing, and a grid its unsaved edits. */
export function directionOf(event: KeyboardEvent): Direction | undefined {
  if (event.defaultPrevented || isInTextField(event)) return undefined
  const shortcut = shortcutOf(event)
  if (shortcut === 'mod+z') return event.shiftKey ? 'redo' : 'undo'
  return shortcut === 'mod+y' ? 'redo' : undefined
}

/** For the native Edit menu: does whatever the keys would do where the focus is. */
export function pressKeysFor(direction: Direction): void {
  const focused = document.activeElement ?? document.body
  if (isInTextField({ target: focused })) return void document.execCommand(direction)
  const keys = { key: 'z', code: 'KeyZ', ctrlKey: true, shiftKey: direction === 'redo' }
  focused.dispatchEvent(new KeyboardEvent('keydown', { ...keys, bubbles: true, cancelable: true }))
}
