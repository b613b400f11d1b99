import { existsSync } from 'node:fs'
import { basename, join } from 'node:path'
import { app, type BrowserWindow, dialog, utilityProcess } from 'electron'
import { backupExtension, type ChosenBackup, type RestoreOutcome } from '@shared/backups'
import { shopFolder } from '@server/platform/shop-folder'
import { log } from '../log'
import { words } from '../words'
import type { RestoreMessage, RestoreOrder } from './restore-process'

export function runRestoreProcess(
  order: RestoreOrder,
  onProgress?: (fraction: number) => void,
): Promise<RestoreOutcome> {
  const child = utilityProcess.fork(join(__dirname, 'restore.js'), [], { serviceName: 'Hanout restore' })
  let outcome: RestoreOutcome = { ok: false, problem: 'other', message: 'The process ended unexpectedly' }
  child.on('message', (message: RestoreMessage) => {
    if (message.type === 'progress') return onProgress?.(message.fraction)
    outcome = message.result
    child.kill()
  })
  child.postMessage(order)
  return new Promise((resolve) =>
    child.once('exit', () => {
      if (!outcome.ok) log.warn(`A backup was not restored: ${outcome.message}`)
      resolve(outcome)
    }),
  )
}

/** They are read without the database, which may be the reason for the restore. */
async function ownBackups(dataDir: string): Promise<{ name: string; path: string }[]> {
  if (!existsSync(dataDir)) return []
  const { readPlan } = await import('@server/backups/plan')
  const { listBackups } = await import('@server/backups/shelf')
  return readPlan({ dataDir })
    .then((plan) => listBackups({ dataDir }, plan))
    .catch(() => [])
}

async function askForFile(window: BrowserWindow, latest?: string): Promise<string | undefined> {
  const { filePaths } = await dialog.showOpenDialog(window, {
    defaultPath: latest ?? app.getPath('documents'),
    filters: [
      { name: words().backups.files, extensions: [backupExtension] },
      { name: words().backups.allFiles, extensions: ['*'] },
    ],
    properties: ['openFile'],
  })
  return filePaths[0]
}

/** A page never names a path: only one of the shop's own backups, or else the person chooses. */
export async function findBackup(
  window: BrowserWindow,
  dataDir: string,
  name: string | null,
): Promise<string | undefined> {
  const own = await ownBackups(dataDir)
  return own.find((backup) => backup.name === name)?.path ?? askForFile(window, own[0]?.path)
}

export async function describeFile(file: string, dataDir: string, isShared: boolean): Promise<ChosenBackup> {
  const replacesShop = existsSync(shopFolder(dataDir).database)
  return { ...(await runRestoreProcess({ file })), fileName: basename(file), replacesShop, isShared }
}
