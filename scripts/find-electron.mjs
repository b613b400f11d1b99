import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { root, runNode } from './project.mjs'

const electronPackage = join(root, 'node_modules/electron')
const downloadLimitMs = 15 * 60_000
const quietForMs = 3_000

/** Chromium refuses its sandbox to root, and only to root is it turned off. */
export const electronFlags = process.getuid?.() === 0 ? ['--no-sandbox'] : []

/**
 * Electron's binary, downloaded if need be, or else why the desktop app cannot open here.
 * @returns {Promise<{ path: string, missing?: never } | { path?: never, missing: string }>}
 */
export async function findElectron() {
  const needsDisplay = !['win32', 'darwin'].includes(process.platform)
  if (needsDisplay && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) {
    return { missing: 'There is no display' }
  }
  if (!installedBinary()) await download()
  const path = installedBinary()
  return path ? { path } : { missing: 'Electron could not be downloaded' }
}

/** Looks where the electron package does. Importing that would start a noisy download of its own. */
function installedBinary() {
  const pathFile = join(electronPackage, 'path.txt')
  const name = existsSync(pathFile) ? readFileSync(pathFile, 'utf8') : 'electron'
  const path = join(process.env.ELECTRON_OVERRIDE_DIST_PATH || join(electronPackage, 'dist'), name)
  return existsSync(path) ? path : undefined
}

async function download() {
  const notice = setTimeout(() => console.log('Downloading Electron…'), quietForMs)
  await runNode([join(electronPackage, 'install.js')], { stdio: 'ignore', timeout: downloadLimitMs })
  clearTimeout(notice)
}
