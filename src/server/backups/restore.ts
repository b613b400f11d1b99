import { mkdir, open } from 'node:fs/promises'
import { isDeepStrictEqual } from 'node:util'
import type { BackupSummary, Restored } from '@shared/backups'
import { lockFile } from '../platform/database/file-lock'
import { inspectSnapshot, type SnapshotFacts } from '../platform/database/snapshot'
import { PictureStore } from '../platform/pictures/store'
import { shopFolder } from '../platform/shop-folder'
import { syncFolder } from '../platform/synced-files'
import { requireSpace } from './disk-space'
import { type Manifest, summaryOf } from './format'
import { type OpenBackup, withBackup } from './read-archive'
import { backupRefusal, damagedFile } from './refusals'
import { advance, finishSwap, stageFolder } from './swap'

/** Long enough for a process that is just ending. */
const lockPatienceMs = 1000

/** What a backup says of itself. Its content is verified only by restoring it. */
export const describeBackup = (file: string): Promise<BackupSummary> =>
  withBackup(file, async ({ manifest }) => summaryOf(manifest))

function verifyDatabase(file: string, database: string, manifest: Manifest): void {
  let facts: SnapshotFacts
  try {
    facts = inspectSnapshot(database)
  } catch (error) {
    throw damagedFile(file, `its database cannot be read (${(error as Error).message})`)
  }
  const listed = [...manifest.pictures, ...manifest.missingPictures].sort()
  if (facts.schemaVersion !== manifest.schemaVersion || !isDeepStrictEqual(facts.pictures, listed))
    throw damagedFile(file, 'its database is not the one that its manifest describes')
}

async function unpack(file: string, backup: OpenBackup, folder: string): Promise<void> {
  await mkdir(folder, { recursive: true })
  await requireSpace(folder, backup.bytes)

  const { database } = shopFolder(folder)
  const handle = await open(database, 'wx')
  try {
    for await (const chunk of backup.database()) await handle.writeFile(chunk)
    await handle.sync()
  } finally {
    await handle.close()
  }
  verifyDatabase(file, database, backup.manifest)

  const pictures = new PictureStore(folder)
  for await (const picture of backup.pictures()) await pictures.save(picture)
  await syncFolder(folder)
}

async function replaceData(dataDir: string, file: string, backup: OpenBackup): Promise<string | undefined> {
  // An earlier restore may have been cut.
  await finishSwap(dataDir)
  try {
    await unpack(file, backup, stageFolder(dataDir, 'unpacking'))
    await syncFolder(dataDir)
  } catch (error) {
    await finishSwap(dataDir)
    throw error
  }
  await advance(dataDir, 'unpacking', 'verified')
  return finishSwap(dataDir)
}

/** Unpacks and verifies all of a backup, and only then sets the present data aside. The present data is never read. */
export function restoreShop(
  dataDir: string,
  file: string,
  onProgress?: (fraction: number) => void,
): Promise<Restored & { missingPictures: number }> {
  async function restore(backup: OpenBackup) {
    await mkdir(dataDir, { recursive: true, mode: 0o700 })
    const unlock = await lockFile(shopFolder(dataDir).openLock, 'exclusive', (waitedMs) => {
      if (waitedMs > lockPatienceMs)
        throw backupRefusal(
          'in-use',
          `The shop in ${dataDir} is in use. Stop its server or quit the app, then restore`,
        )
    })
    try {
      const setAsideIn = await replaceData(dataDir, file, backup)
      return {
        ...summaryOf(backup.manifest),
        setAsideIn,
        missingPictures: backup.manifest.missingPictures.length,
      }
    } finally {
      unlock()
    }
  }
  return withBackup(file, restore, onProgress)
}
