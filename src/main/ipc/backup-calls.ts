import { type BrowserWindow, dialog } from 'electron'
import type { BackupCalls } from '@shared/desktop/channels'
import { describeFile, findBackup, runRestoreProcess } from '../shops/restore'
import { ownShopFolder, type Shops } from '../shops/shops'
import { answerCalls, tell } from './channel'

/** `onRestored` must load the page afresh: nothing that it has read is true any more. */
export function answerBackupCalls(window: BrowserWindow, shops: Shops, onRestored: () => void): void {
  let chosen: string | undefined

  answerCalls<keyof BackupCalls>(window, {
    async chooseFolder() {
      const { filePaths } = await dialog.showOpenDialog(window, {
        properties: ['openDirectory', 'createDirectory'],
      })
      return filePaths[0]
    },
    async chooseBackup(name) {
      const file = await findBackup(window, ownShopFolder, name)
      if (!file) return undefined
      chosen = file
      return describeFile(file, ownShopFolder, shops.isShared)
    },
    async restoreBackup() {
      const file = chosen
      if (!file) return { problem: 'other', message: 'No backup has been chosen' }
      const onProgress = (fraction: number): void => tell(window, 'onRestoreProgress', fraction)
      const outcome = await shops.restoreOwn(() =>
        runRestoreProcess({ file, dataDir: ownShopFolder }, onProgress),
      )
      if (!outcome.ok) return outcome
      chosen = undefined
      onRestored()
      return undefined
    },
  })
}
