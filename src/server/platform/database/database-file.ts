import { accessSync, constants, existsSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { storageRefusal } from '../storage-failures'

/** Refuses two states that SQLite would accept without a word. */
export function checkDatabaseFile(file: string): void {
  const folder = dirname(file)
  const log = `${file}-wal`
  // It would open them for reading only, and the shop would fail at its first order.
  for (const path of [folder, file, log, `${file}-shm`]) {
    try {
      accessSync(path, constants.R_OK | constants.W_OK)
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error
    }
  }

  // It would take an emptied file for a new shop, and delete the log beside it.
  const wasInUse = existsSync(log) || existsSync(join(folder, 'photos'))
  if (wasInUse && statSync(file, { throwIfNoEntry: false })?.size === 0)
    throw storageRefusal('damaged', new Error(`${file} is empty`))
}
