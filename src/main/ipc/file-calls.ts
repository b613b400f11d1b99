import { basename, dirname, extname, join } from 'node:path'
import { app, type BrowserWindow, dialog } from 'electron'
import type { FileCalls } from '@shared/desktop/channels'
import type { ApiFailure } from '@shared/transport'
import { blocked } from '../proxy/shop-connection'
import { notSaved, writeWhole } from '../proxy/write-whole'
import { settings } from '../settings'
import type { Shops } from '../shops/shops'
import { pdfOf } from '../windows/printing'
import { answerCalls, tell } from './channel'

const progressPauseMs = 100

const noFileChosen: ApiFailure = { ok: false, code: 'cancelled', message: 'No file was chosen' }

/** A page only suggests a name. Where the file goes is the person's choice. */
async function askWhereToSave(window: BrowserWindow, fileName: string): Promise<string | undefined> {
  const name = basename(fileName.replaceAll(/[\\:*?"<>|]/g, '-'))
  const extension = extname(name).slice(1)
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath: join(settings.get('saveFolder') ?? app.getPath('downloads'), name),
    filters: extension ? [{ name: extension.toUpperCase(), extensions: [extension] }] : [],
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  })
  if (canceled || !filePath) return undefined
  settings.set('saveFolder', dirname(filePath))
  return filePath
}

/** Saves files for the office: the shop's answers, which never pass through the page, and the page's own bytes. */
export function answerFileCalls(window: BrowserWindow, shops: Shops): void {
  const underWay = new Map<string, AbortController>()
  const cancelAll = (): void => underWay.forEach((cancellation) => cancellation.abort())
  window.webContents.on('did-navigate', cancelAll)
  window.on('closed', cancelAll)

  function progressOf(id: string): (bytes: number) => void {
    let toldAt = 0
    return (bytes) => {
      if (Date.now() - toldAt < progressPauseMs) return
      toldAt = Date.now()
      tell(window, 'onDownloadProgress', id, bytes)
    }
  }

  answerCalls<keyof FileCalls>(window, {
    async download(id, path, fileName) {
      const { connection } = shops
      if (!connection) return blocked('No shop is open')
      const cancellation = new AbortController()
      underWay.set(id, cancellation)
      try {
        const file = await askWhereToSave(window, fileName)
        if (!file) return noFileChosen
        return await connection.download(path, file, { signal: cancellation.signal, onBytes: progressOf(id) })
      } finally {
        underWay.delete(id)
      }
    },
    cancelDownload: (id) => underWay.get(id)?.abort(),
    async savePdf(fileName) {
      const file = await askWhereToSave(window, fileName)
      if (!file) return noFileChosen
      return pdfOf(window.webContents)
        .then((bytes) => writeWhole(file, bytes))
        .then(() => ({ ok: true }) as const, notSaved)
    },
    async saveFile({ name, bytes }) {
      const file = await askWhereToSave(window, name)
      if (!file) return noFileChosen
      return writeWhole(file, bytes).then(() => ({ ok: true }) as const, notSaved)
    },
  })
}
