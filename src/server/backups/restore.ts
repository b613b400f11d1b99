import { mkdir, open, rm } from 'node:fs/promises'
import { isDeepStrictEqual } from 'node:util'
import type { BackupSummary, Restored } from '@shared/backups'
import { lockFile } from '../platform/database/file-lock'
import { inspectSnapshot, type SnapshotFacts } from '../platform/database/snapshot'
import { PictureStore } from '../platform/pictures/store'
import { shopFolder } from '../platform/shop-folder'
import { syncFolder } from '../platform/synced-files'
import type { ShopPlace } from '../shop'
import { requireSpace } from './disk-space'
import { type Manifest, summaryOf } from './format'
import { type OpenBackup, withBackup } from './read-archive'
import { backupRefusal, damagedFile } from './refusals'
import { stampOf } from './shelf'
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

/** The database goes into `folder`. */
async function unpack(file: string, backup: OpenBackup, folder: string, store: PictureStore): Promise<void> {
  const { database } = shopFolder(folder)
  const handle = await open(database, 'wx')
  try {
    for await (const chunk of backup.database()) await handle.writeFile(chunk)
    await handle.sync()
  } finally {
    await handle.close()
  }
  verifyDatabase(file, database, backup.manifest)

  for await (const picture of backup.pictures()) await store.save(picture)
  await syncFolder(folder)
}

const roomFor = ({ bytes, manifest }: OpenBackup, { s3 }: ShopPlace): number =>
  s3 ? manifest.database.bytes : bytes

async function replaceData(place: ShopPlace, file: string, backup: OpenBackup): Promise<string | undefined> {
  const { dataDir, s3 } = place
  // An earlier restore may have been cut.
  await finishSwap(dataDir)
  try {
    const folder = stageFolder(dataDir, 'unpacking')
    await mkdir(folder, { recursive: true })
    await requireSpace(folder, roomFor(backup, place))
    await unpack(file, backup, folder, new PictureStore({ dataDir: folder, s3 }))
    await syncFolder(dataDir)
  } catch (error) {
    await finishSwap(dataDir)
    throw error
  }
  await advance(dataDir, 'unpacking', 'verified')
  return finishSwap(dataDir)
}

async function restoreFolder(place: ShopPlace, file: string, backup: OpenBackup) {
  const unlock = await lockFile(shopFolder(place.dataDir).openLock, 'exclusive', (waitedMs) => {
    if (waitedMs > lockPatienceMs)
      throw backupRefusal(
        'in-use',
        `The shop in ${place.dataDir} is in use. Stop its server or quit the app, then restore`,
      )
  })
  try {
    return await replaceData(place, file, backup)
  } finally {
    unlock()
  }
}

/** Pictures are only ever added, so the data that is set aside keeps its own. */
async function restorePostgres(place: ShopPlace, url: string, file: string, backup: OpenBackup) {
  const { servedLock, withLock } = await import('../platform/database/postgres/session')
  const { replaceFromSqlite } = await import('../platform/database/postgres/copy-in')
  function whileServed(waitedMs: number): void {
    if (waitedMs > lockPatienceMs)
      throw backupRefusal('in-use', 'The shop in this database is in use. Stop all its servers, then restore')
  }

  return withLock(url, servedLock, whileServed, async () => {
    const folder = shopFolder(place.dataDir).unpacked
    const clear = (): Promise<void> => rm(folder, { recursive: true, force: true })
    // A restore that was killed leaves its own behind.
    await clear()
    await mkdir(folder, { recursive: true })
    try {
      await requireSpace(folder, roomFor(backup, place))
      await unpack(file, backup, folder, new PictureStore(place))
      const asideName = `set_aside_${stampOf(new Date().toISOString()).replaceAll('-', '_')}`
      const schema = await replaceFromSqlite(url, shopFolder(folder).database, asideName)
      return schema && `the database's schema ${schema}`
    } finally {
      await clear()
    }
  })
}

/** Unpacks and verifies all of a backup, and only then sets the present data aside. The present data is never read. */
export function restoreShop(
  place: ShopPlace,
  file: string,
  onProgress?: (fraction: number) => void,
): Promise<Restored & { missingPictures: number }> {
  async function restore(backup: OpenBackup) {
    await mkdir(place.dataDir, { recursive: true, mode: 0o700 })
    const setAsideIn = place.databaseUrl
      ? await restorePostgres(place, place.databaseUrl, file, backup)
      : await restoreFolder(place, file, backup)
    const { manifest } = backup
    return { ...summaryOf(manifest), setAsideIn, missingPictures: manifest.missingPictures.length }
  }
  return withBackup(file, restore, onProgress)
}
