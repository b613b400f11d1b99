import { randomBytes } from 'node:crypto'
import { mkdir, open, rename, rm, stat } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { Readable } from 'node:stream'
import { finished } from 'node:stream/promises'
import { lockFile } from '../platform/database/file-lock'
import {
  DamagedSnapshot,
  inspectSnapshot,
  type SnapshotFacts,
  takeSnapshot,
} from '../platform/database/snapshot'
import { PictureStore } from '../platform/pictures/store'
import { shopFolder } from '../platform/shop-folder'
import { storageRefusal } from '../platform/storage-failures'
import { syncFolder } from '../platform/synced-files'
import type { ShopPlace } from '../shop'
import { requireSpace } from './disk-space'
import type { Manifest } from './format'
import { withBackup } from './read-archive'
import { archiveBytes } from './write-archive'

/** Is given the share that is done, and may throw to stop the work. */
export type Report = (fraction: number) => void

const bytesBetweenSpaceChecks = 16e6

const stretch =
  (report: Report, from: number, to: number): Report =>
  (fraction) =>
    report(from + fraction * (to - from))

/** One backup of a shop at a time, whichever process makes it. */
export async function inBackupTurn<Result>(
  { dataDir, databaseUrl }: ShopPlace,
  report: Report,
  work: () => Promise<Result>,
): Promise<Result> {
  if (databaseUrl) {
    const { withLock } = await import('../platform/database/postgres/session')
    return withLock(databaseUrl, 'backup', () => report(0), work)
  }
  const unlock = await lockFile(shopFolder(dataDir).backupLock, 'exclusive', () => report(0))
  try {
    return await work()
  } finally {
    unlock()
  }
}

/** A backup holds an SQLite file, whatever the shop runs on. */
async function copyFromPostgres(url: string, folder: string, report: Report): Promise<string> {
  const { copyToSqlite, dataBytesOf } = await import('../platform/database/postgres/copy-out')
  const file = join(folder, 'copied.sqlite')
  await requireSpace(folder, await dataBytesOf(url))
  await copyToSqlite(url, file, report)
  return file
}

async function snapshotOf(place: ShopPlace, snapshot: string, report: Report): Promise<SnapshotFacts> {
  const database = place.databaseUrl
    ? await copyFromPostgres(place.databaseUrl, dirname(snapshot), report)
    : shopFolder(place.dataDir).database
  await requireSpace(dirname(snapshot), (await stat(database)).size)
  takeSnapshot(database, snapshot)
  try {
    return inspectSnapshot(snapshot)
  } catch (error) {
    throw error instanceof DamagedSnapshot ? storageRefusal('damaged', error) : error
  }
}

async function writeDraft(draft: string, chunks: AsyncIterable<Buffer>): Promise<void> {
  const handle = await open(draft, 'wx', 0o600)
  try {
    let unchecked = Infinity
    for await (const chunk of chunks) {
      if (unchecked > bytesBetweenSpaceChecks) {
        await requireSpace(dirname(draft), 0)
        unchecked = 0
      }
      unchecked += chunk.length
      await handle.writeFile(chunk)
    }
    await handle.sync()
  } finally {
    await handle.close()
  }
}

function readBack(file: string, report: Report): Promise<Manifest> {
  return withBackup(
    file,
    async (backup) => {
      for (const part of [backup.database(), backup.pictures()]) await finished(Readable.from(part).resume())
      return backup.manifest
    },
    report,
  )
}

/** Call it in a backup's turn. The file gets its name only once it is on disk and has been read back. */
export async function writeBackup(
  place: ShopPlace,
  file: string,
  createdAt: string,
  report: Report,
): Promise<Manifest> {
  const folder = shopFolder(place.dataDir)
  const snapshot = join(folder.snapshot, 'shop.sqlite')
  const draft = `${file}.${randomBytes(4).toString('hex')}.part`
  const clearSnapshot = (): Promise<void> => rm(folder.snapshot, { recursive: true, force: true })

  // A backup that was killed leaves its own behind.
  await clearSnapshot()
  await mkdir(folder.snapshot, { recursive: true })
  try {
    report(0)
    const facts = await snapshotOf(place, snapshot, stretch(report, 0, 0.3))
    const content = { snapshot, facts, pictures: new PictureStore(place), createdAt }
    await writeDraft(draft, archiveBytes(content, stretch(report, 0.3, 0.8)))
    const manifest = await readBack(draft, stretch(report, 0.8, 1))
    await rename(draft, file)
    await syncFolder(dirname(file))
    return manifest
  } finally {
    await clearSnapshot()
    await rm(draft, { force: true })
  }
}
