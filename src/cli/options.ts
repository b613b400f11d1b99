import { existsSync } from 'node:fs'
import { InvalidArgumentError, Option } from 'commander'
import { readS3Settings } from '@server/platform/pictures/s3-settings'
import { shopFolder } from '@server/platform/shop-folder'
import { openShop, type Shop, type ShopOptions, type ShopPlace } from '@server/shop'

export const dataOption = (): Option =>
  new Option('--data <dir>', "the shop's folder").env('HANOUT_DATA').default('hanout-data')

export function wholeNumberUpTo(max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) <= max) return Number(text)
    throw new InvalidArgumentError(`It must be a whole number from 0 to ${max}.`)
  }
}

/** It holds a password, so it is no flag, and a wrong one is not printed. */
function databaseUrlFromEnvironment(): string | undefined {
  const text = process.env.HANOUT_DATABASE_URL
  if (!text) return undefined
  // A password with a bare `/`, `?` or `#` would be read as a host or a database, which errors do name.
  const isWellFormed =
    /^postgres(ql)?:\/\/[^/?#]*([/?][^@#]*)?$/.test(text) && !/%(?![0-9a-f]{2})/i.test(text)
  if (isWellFormed && URL.canParse(text)) return text
  throw new Error(
    'HANOUT_DATABASE_URL is written like postgres://user:password@db.example:5432/hanout, with the signs in the password percent-encoded',
  )
}

export const placeOf = (dataDir: string): ShopPlace => ({
  dataDir,
  databaseUrl: databaseUrlFromEnvironment(),
  s3: readS3Settings(process.env),
})

/** A mistyped folder or database would otherwise give a new shop, and an empty result that looks like a success. */
export async function requireShopIn(dataDir: string): Promise<void> {
  const { databaseUrl } = placeOf(dataDir)
  if (databaseUrl) {
    const { postgresVersionOf } = await import('@server/platform/database/postgres/open')
    if ((await postgresVersionOf(databaseUrl)) > 0) return
    throw new Error('There is no shop in the database of HANOUT_DATABASE_URL')
  }
  const { database, restoring } = shopFolder(dataDir)
  if (!existsSync(database) && !existsSync(restoring)) throw new Error(`There is no shop in ${dataDir}`)
}

export async function withShop(options: ShopOptions, work: (shop: Shop) => Promise<void>): Promise<void> {
  const shop = await openShop({ ...placeOf(options.dataDir), ...options })
  try {
    await work(shop)
  } finally {
    await shop.close()
  }
}
