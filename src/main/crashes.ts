import { app, type BrowserWindow, dialog } from 'electron'
import { log, openLog } from './log'
import { words } from './words'

const repeatedCrashMs = 30_000

// The stack alone: an error's own fields can hold a request, and so the token.
const describe = (error: unknown): string => (error instanceof Error && error.stack) || String(error)

/** Logs every crash. A bug in main is also shown, and the app carries on so that typed work can be saved. */
export function watchForCrashes(): void {
  let isReporting = false

  async function report(error: unknown): Promise<void> {
    log.error('Unexpected error:', describe(error))
    if (isReporting) return
    isReporting = true
    await app.whenReady()
    const { crash, menu } = words()
    const buttons = [crash.carryOn, menu.openLog]
    const { response } = await dialog.showMessageBox({
      type: 'error',
      message: crash.app,
      detail: crash.detail,
      buttons,
      noLink: true,
    })
    if (buttons[response] === menu.openLog) await openLog()
    isReporting = false
  }

  process.on('uncaughtException', (error) => void report(error))
  process.on('unhandledRejection', (error) => void report(error))
  app.on('child-process-gone', (_event, { name, type, reason, exitCode }) => {
    if (reason !== 'clean-exit') log.warn(`The process "${name ?? type}" is gone (${reason}, ${exitCode})`)
  })
}

/** Reloads a window whose page has crashed, and says so where typing may be lost. If that does not help, the person decides. */
export function reloadAfterCrash(window: BrowserWindow, { holdsWork }: { holdsWork: boolean }): void {
  let lastCrashAt = 0

  async function wantsReload(): Promise<boolean> {
    const { crash, roles } = words()
    const { response } = await dialog.showMessageBox(window, {
      type: 'error',
      message: crash.window,
      detail: crash.detail,
      buttons: [crash.reload, roles.close],
      cancelId: 1,
      noLink: true,
    })
    return response === 0
  }

  async function tellOfReload(): Promise<void> {
    const { reloaded, reloadedDetail, carryOn } = words().crash
    await dialog.showMessageBox(window, {
      type: 'warning',
      message: reloaded,
      detail: reloadedDetail,
      buttons: [carryOn],
    })
  }

  async function recover(): Promise<void> {
    const isRepeated = Date.now() - lastCrashAt < repeatedCrashMs
    lastCrashAt = Date.now()
    const shouldReload = !isRepeated || (await wantsReload())
    if (window.isDestroyed()) return
    if (!shouldReload) return window.close()
    window.reload()
    if (holdsWork && !isRepeated) await tellOfReload()
  }

  window.webContents.on('render-process-gone', (_event, { reason, exitCode }) => {
    if (reason === 'clean-exit') return
    log.error(`A window's page is gone (${reason}, ${exitCode})`)
    // Chromium cannot start a navigation while it is still reporting the crash.
    setImmediate(() => void recover())
  })
}
