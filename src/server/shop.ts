import { mkdir } from 'node:fs/promises'
import { backUpIfOlder, holdShop } from './backups/before-opening'
import { type Database, openDatabase } from './platform/database/database'
import type { Unlock } from './platform/database/file-lock'
import { PictureStore } from './platform/pictures/store'
import { shopFolder } from './platform/shop-folder'
import { describeFailure } from './platform/storage-failures'

/** Other services, as far as whoever starts the shop names them. The rest is in its settings. */
export interface Services {
  /** Where they can reach the shop. */
  publicUrl?: string
  smtpUrl?: URL
  stripeApiUrl?: URL
  /** The IP addresses from which an import may download pictures. Public ones, unless given. */
  mayDownloadFrom?: (address: string) => boolean
}

export interface Shop {
  dataDir: string
  database: Database
  pictures: PictureStore
  services: Services
  close(): Promise<void>
}

export interface ShopOptions extends Services {
  dataDir: string
  /** Follows the backup that comes before a migration. */
  onProgress?: (fraction: number) => void
}

/** The one core behind the command line, the desktop app and the tests. */
export async function openShop({ dataDir, onProgress = () => {}, ...services }: ShopOptions): Promise<Shop> {
  let release: Unlock | undefined
  try {
    await mkdir(dataDir, { recursive: true, mode: 0o700 })
    release = await holdShop(dataDir)
    await backUpIfOlder(dataDir, onProgress)
    const database = await openDatabase(shopFolder(dataDir).database)
    const close = (): Promise<void> => database.close().finally(release)
    return { dataDir, database, pictures: new PictureStore(dataDir), services, close }
  } catch (cause) {
    release?.()
    throw new Error(`Cannot open the shop in ${dataDir}: ${describeFailure(cause)}`, { cause })
  }
}
