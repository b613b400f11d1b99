import { mkdir } from 'node:fs/promises'
import { join } from 'node:path'
import { type Database, openDatabase } from './platform/database/database'
import { PictureStore } from './platform/pictures/store'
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

/** The one core behind the command line, the desktop app and the tests. */
export async function openShop({ dataDir, ...services }: { dataDir: string } & Services): Promise<Shop> {
  try {
    await mkdir(dataDir, { recursive: true, mode: 0o700 })
    const database = await openDatabase(join(dataDir, 'shop.sqlite'))
    return { dataDir, database, pictures: new PictureStore(dataDir), services, close: () => database.close() }
  } catch (cause) {
    throw new Error(`Cannot open the shop in ${dataDir}: ${describeFailure(cause)}`, { cause })
  }
}
