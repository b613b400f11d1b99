import { join } from 'node:path'
import { shell } from 'electron'
import log from 'electron-log/node'
import { profileFolder } from './profile'

export const logFile = join(profileFolder, 'logs', 'hanout.log')

log.transports.file.resolvePathFn = () => logFile
log.transports.console.level = import.meta.env.DEV ? 'info' : false

export async function openLog(): Promise<void> {
  const failure = await shell.openPath(logFile)
  // No program may be set to open .log files.
  if (failure) shell.showItemInFolder(logFile)
}

/** Never give it a request or an axios error whole: their headers hold the token. */
export { log }
