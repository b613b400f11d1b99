import { readFile } from 'node:fs/promises'
import { homedir, release } from 'node:os'
import { app, clipboard, dialog } from 'electron'
import { logEntriesKept, withoutPersonalData, writeDiagnostics } from '@shared/diagnostics'
import { logFile } from './log'
import type { Shops } from './shops/shops'
import { officeLanguage, words } from './words'

/** The time and the level, with which the log begins each entry. */
const entryStart = /^(\[[\d-]+ [\d:.]+\] \[\w+\]) +/m

async function recentLog(): Promise<string[]> {
  // A log that could not be written, on a full disk say, must not stop the report.
  const text = await readFile(logFile, 'utf8').catch(() => '')
  const [, ...parts] = text.replaceAll(homedir(), '~').split(entryStart)
  const latest = parts.slice(-2 * logEntriesKept)
  const entries: string[] = []
  for (let at = 0; at < latest.length; at += 2) {
    entries.push(`${latest[at]} ${withoutPersonalData(latest[at + 1] ?? '')}`)
  }
  return entries
}

export async function gatherDiagnostics(shops: Shops): Promise<string> {
  const { current, remembersSignIn } = shops.overview()
  const facts = {
    Hanout: app.getVersion(),
    Electron: process.versions.electron,
    Chromium: process.versions.chrome,
    Node: process.versions.node,
    System: `${process.platform} ${release()} ${process.arch}`,
    Language: officeLanguage(),
    Shop: current?.kind === 'server' ? `server (${current.dialect})` : (current?.kind ?? 'none'),
    Keychain: remembersSignIn ? 'yes' : 'no',
  }
  return writeDiagnostics({ facts, log: await recentLog() }, (request, options) =>
    shops.connection?.asStaff(request, options),
  )
}

/** Needs no page, so it works when the window does not. */
export async function copyDiagnostics(shops: Shops): Promise<void> {
  await clipboard.writeText(await gatherDiagnostics(shops))
  const { diagnostics, crash } = words()
  await dialog.showMessageBox({
    type: 'info',
    message: diagnostics.copied,
    detail: diagnostics.detail,
    buttons: [crash.carryOn],
  })
}
