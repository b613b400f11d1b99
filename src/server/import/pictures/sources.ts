/** The shop remembers which picture came from which address, so that none is downloaded twice. */
import { limits } from '@shared/limits'
import { readSet } from '../../platform/database/sets'
import type { Db } from '../../platform/database/tables'

export interface WantedPictures {
  row: number
  /** The product's. */
  id: string
  has: string[]
  addresses: string[]
}

export async function namesByAddress(db: Db, addresses: string[]): Promise<Map<string, string>> {
  const rows = await readSet(db, 'pictureSources', ['address', 'picture'], {
    key: 'address',
    values: addresses,
  })
  return new Map(rows.map(({ address, picture }) => [address, picture]))
}

export async function rememberSource(tx: Db, address: string, picture: string): Promise<void> {
  await tx
    .insertInto('pictureSources')
    .values({ address, picture })
    .onConflict((clash) => clash.doNothing())
    .execute()
}

/** Of the pictures that rows list, those that the product lacks and has room for. */
export async function missingPictures(db: Db, listed: WantedPictures[]): Promise<WantedPictures[]> {
  const names = await namesByAddress(
    db,
    listed.flatMap(({ has, addresses }) => (has.length > 0 ? addresses : [])),
  )
  return listed.flatMap((product) => {
    const { has } = product
    const addresses = product.addresses
      // The shop's own export names a picture by an address that ends in its name.
      .filter((address) => !has.some((name) => name === names.get(address) || address.endsWith(name)))
      .slice(0, limits.picturesMax - has.length)
    return addresses.length > 0 ? { ...product, addresses } : []
  })
}
