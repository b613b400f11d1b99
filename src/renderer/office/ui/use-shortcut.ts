import { useEffect, useEffectEvent } from 'react'

type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey'>

export const modifierLabel = navigator.userAgent.includes('Mac') ? '⌘' : 'Ctrl'

/** A key press as shortcuts name it: `/`, `Delete`, `p`, or `mod+k` with Ctrl or Cmd. */
export function shortcutOf({ key, code, ctrlKey, metaKey, altKey }: KeyPress): string {
  // An Arabic layout types no Latin letters, so there the key's place decides.
  const latin = /\p{Script=Arabic}/u.test(key) && code.startsWith('Key') ? code.slice(3) : key
  const name = latin?.length === 1 ? latin.toLowerCase().replace('؟', '?') : latin
  return `${altKey ? 'alt+' : ''}${ctrlKey || metaKey ? 'mod+' : ''}${name}`
}

// A grid's cell editor holds the focus even while it rests, waiting for a first letter.
const textFields = 'input:not([type=checkbox], [type=radio]), textarea:not([data-resting]), [contenteditable]'

export const isInTextField = ({ target }: Pick<Event, 'target'>): boolean =>
  target instanceof Element && target.matches(textFields)

/** Runs an action at any of these keys. It leaves alone what is typed in a field, and a page or a drawer under a dialog. */
export function useShortcut(
  shortcuts: string[],
  action: () => void,
  { inDialogs = false, inDrawers = false } = {},
): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const shortcut = shortcutOf(event)
    if (event.defaultPrevented || !shortcuts.includes(shortcut) || !(event.target instanceof Element)) return
    if (!shortcut.startsWith('mod+') && isInTextField(event)) return
    const layers = inDrawers ? '.ant-modal-wrap' : '[role=dialog], .ant-drawer, .ant-modal-wrap'
    if (!inDialogs && event.target.closest(layers)) return
    event.preventDefault()
    // A key held down would take one step after another.
    if (!event.repeat) action()
  })
  useEffect(() => {
    const listener = (event: KeyboardEvent) => onKeyDown(event)
    window.addEventListener('keydown', listener)
    return () => window.removeEventListener('keydown', listener)
  }, [])
}
