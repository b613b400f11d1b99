import { mkdir } from 'node:fs/promises'
import { backUpIfOlder, holdShop } from './backups/before-opening'
import type { Database } from './platform/database/database'
import type { Unlock } from './platform/database/file-lock'
import { openSqlite } from './platform/database/sqlite/open'
import type { S3Settings } from './platform/pictures/s3-settings'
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

/** Where a shop is kept. It is plain data, so that a thread can be sent it. */
export interface ShopPlace {
  dataDir: string
  /** Of a PostgreSQL database, which then takes the place of the folder's SQLite file. It may hold a password. */
  databaseUrl?: string
  /** Takes the place of the folder's photos. */
  s3?: S3Settings
}

export interface Shop {
  place: ShopPlace
  dataDir: string
  database: Database
  pictures: PictureStore
  services: Services
  close(): Promise<void>
}

export interface ShopOptions extends ShopPlace, Services {
  /** Follows the backup that comes before a migration. */
  onProgress?: (fraction: number) => void
}

/** The one core behind the command line, the desktop app and the tests. */
export async function openShop({
  dataDir,
  databaseUrl,
  s3,
  onProgress = () => {},
  ...services
}: ShopOptions): Promise<Shop> {
  const place = { dataDir, databaseUrl, s3 }
  let release: Unlock | undefined
  try {
    await mkdir(dataDir, { recursive: true, mode: 0o700 })
    if (!databaseUrl) release = await holdShop(dataDir)
    await backUpIfOlder(place, onProgress)
    let database: Database
    if (databaseUrl) {
      const { openPostgres } = await import('./platform/database/postgres/open')
      database = await openPostgres(databaseUrl)
    } else {
      database = await openSqlite(shopFolder(dataDir).database)
    }
    const close = (): Promise<void> => database.close().finally(release)
    return { place, dataDir, database, pictures: new PictureStore(place), services, close }
  } catch (cause) {
    release?.()
    const where = databaseUrl ? 'PostgreSQL' : dataDir
    throw new Error(`Cannot open the shop in ${where}: ${describeFailure(cause)}`, { cause })
  }
}
