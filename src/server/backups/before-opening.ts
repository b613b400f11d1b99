/** What has to be settled before a shop's database is opened for writing. Most starts load nothing more than this. */
import { existsSync } from 'node:fs'
import { setTimeout } from 'node:timers/promises'
import { checkDatabaseFile } from '../platform/database/database-file'
import { tryLock, type Unlock } from '../platform/database/file-lock'
import { migrations } from '../platform/database/migrate'
import { storedVersionOf } from '../platform/database/snapshot'
import { shopFolder } from '../platform/shop-folder'
import type { ShopPlace } from '../shop'
import { backupRefusal, newerData } from './refusals'

const lockPatienceMs = 5000

async function finishCutRestore(dataDir: string): Promise<void> {
  const unlock = tryLock(shopFolder(dataDir).openLock, 'exclusive')
  // Another process that is starting may be at it.
  if (!unlock) return setTimeout(Math.random() * 100)
  try {
    const { finishSwap } = await import('./swap')
    await finishSwap(dataDir)
  } finally {
    unlock()
  }
}

/** Keeps restores out until it is released, and first finishes one that was cut. */
export async function holdShop(dataDir: string): Promise<Unlock> {
  const { openLock, restoring } = shopFolder(dataDir)
  const deadline = performance.now() + lockPatienceMs
  do {
    const release = tryLock(openLock, 'shared')
    if (release && !existsSync(restoring)) return release
    release?.()
    await finishCutRestore(dataDir)
  } while (performance.now() < deadline || !existsSync(restoring))
  throw backupRefusal('in-use', 'A backup is being restored. Try again once it has ended')
}

function versionInFolder(dataDir: string): number {
  const { database } = shopFolder(dataDir)
  checkDatabaseFile(database)
  return storedVersionOf(database)
}

/** The version of the shop's data, or 0 without any. Newer data is refused, and not written to. */
export async function readableVersion({ dataDir, databaseUrl }: ShopPlace): Promise<number> {
  const version = databaseUrl
    ? await (await import('../platform/database/postgres/open')).postgresVersionOf(databaseUrl)
    : versionInFolder(dataDir)
  if (version > migrations.length) throw newerData('This shop was last opened')
  return version
}

export async function backUpIfOlder(place: ShopPlace, onProgress: (fraction: number) => void): Promise<void> {
  const version = await readableVersion(place)
  if (version === 0 || version === migrations.length) return
  const { backUpBeforeUpdate } = await import('./jobs')
  await backUpBeforeUpdate(place, onProgress)
}
