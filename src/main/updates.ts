import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { Notification } from 'electron'
import { log } from './log'
import { words } from './words'

const firstCheckMs = 5_000
const betweenChecksMs = 6 * 60 * 60_000

/** Downloads a newer version in the background. It is installed when the app quits, so no work is cut short. */
export function keepUpToDate(): void {
  // Only a build that was given an address for its updates has this file.
  if (!existsSync(join(process.resourcesPath, 'app-update.yml'))) return
  setTimeout(() => void check(), firstCheckMs)
}

async function check(): Promise<void> {
  try {
    const { autoUpdater } = await import('electron-updater')
    autoUpdater.logger = log
    const update = await autoUpdater.checkForUpdates()
    if (await update?.downloadPromise) return announce()
  } catch (error) {
    log.warn(`Hanout could not be updated: ${String(error)}`)
  }
  setTimeout(() => void check(), betweenChecksMs)
}

function announce(): void {
  if (Notification.isSupported()) new Notification(words().update).show()
}
