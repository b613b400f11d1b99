import { app } from 'electron'

let isAgreed = false

/** Quits without a warning that has been given already. */
export function quitUnasked(): void {
  isAgreed = true
  // `before-quit` is emitted within this call. Unsaved work may yet call the quit off, and the next one asks again.
  app.quit()
  isAgreed = false
}

/** Holds every quit until `mayQuit` agrees. Returns the way to stop. */
export function askBeforeQuitting(mayQuit: () => Promise<boolean>): () => void {
  let isAsking = false

  async function ask(event: Electron.Event): Promise<void> {
    if (isAgreed) return
    event.preventDefault()
    if (isAsking) return
    isAsking = true
    const isWanted = await mayQuit()
    isAsking = false
    if (isWanted) quitUnasked()
  }

  const hold = (event: Electron.Event): void => void ask(event)
  // First, so that the windows can tell that the quit is held.
  app.prependListener('before-quit', hold)
  return () => void app.off('before-quit', hold)
}
