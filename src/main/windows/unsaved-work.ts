import { type BrowserWindow, dialog } from 'electron'
import { words } from '../words'

/** Whether the office's page holds unsaved work, and the question before it is thrown away. */
export class UnsavedWork {
  /** There while the page holds some, and aborted once it says that none is left. */
  #held?: AbortController
  /** The open question's. Whatever else wants to leave meanwhile waits for the same one. */
  #answer?: Promise<boolean>

  get exists(): boolean {
    return this.#held !== undefined
  }

  report(exists: boolean): void {
    if (exists) this.#held ??= new AbortController()
    else {
      this.#held?.abort()
      this.forget()
    }
  }

  forget(): void {
    this.#held = undefined
  }

  /** A save that was under way may keep it all meanwhile. Then the question closes, and the answer is yes. */
  async mayDiscard(window: BrowserWindow | undefined): Promise<boolean> {
    if (!this.#held || !window) return true
    this.#answer ??= this.#ask(window, this.#held.signal).finally(() => (this.#answer = undefined))
    return this.#answer
  }

  async #ask(window: BrowserWindow, signal: AbortSignal): Promise<boolean> {
    const { message, detail, stay, discard } = words().unsavedWork
    const { response } = await dialog.showMessageBox(window, {
      type: 'warning',
      message,
      detail,
      buttons: [stay, discard],
      defaultId: 0,
      cancelId: 0,
      noLink: true,
      signal,
    })
    return response === 1 || (signal.aborted && !this.exists)
  }
}
