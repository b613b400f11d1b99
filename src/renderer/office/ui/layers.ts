/** Whether no dialog or drawer covers an element, so that keys, pastes and drops are meant for it. */
export function isOnTop(element: Element | null): boolean {
  const dialogs = [...document.querySelectorAll('[role="dialog"]')]
  const topmost = dialogs.findLast((dialog) => dialog.getClientRects().length > 0)
  return element !== null && (topmost?.contains(element) ?? true)
}

/** Whether the keyboard is on no control, but on the window or the page as a whole. */
export const isKeyboardAdrift = (): boolean => document.activeElement?.matches('body, main') ?? true
