import { existsSync } from 'node:fs'
import { InvalidArgumentError, Option } from 'commander'
import { shopFolder } from '@server/platform/shop-folder'
import { openShop, type Shop } from '@server/shop'

export const dataOption = (): Option =>
  new Option('--data <dir>', "the shop's folder").env('HANOUT_DATA').default('hanout-data')

export function wholeNumberUpTo(max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) <= max) return Number(text)
    throw new InvalidArgumentError(`It must be a whole number from 0 to ${max}.`)
  }
}

/** A mistyped folder would otherwise give a new shop, and an empty result that looks like a success. */
export function requireShopIn(dataDir: string): void {
  const { database, restoring } = shopFolder(dataDir)
  if (!existsSync(database) && !existsSync(restoring)) throw new Error(`There is no shop in ${dataDir}`)
}

export async function withShop(
  options: Parameters<typeof openShop>[0],
  work: (shop: Shop) => Promise<void>,
): Promise<void> {
  const shop = await openShop(options)
  try {
    await work(shop)
  } finally {
    await shop.close()
  }
}
