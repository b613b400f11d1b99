import type { Db } from '../platform/database/tables'
import { pictureNameOf } from '../platform/pictures/prepare'
import { readSettings } from '../settings/settings'
import type { Shop } from '../shop'

/** Those of categories and brands are held by foreign keys. */
async function picturesInUse(db: Db): Promise<Set<string>> {
  const products = await db.selectFrom('products').select('pictures').distinct().execute()
  const lines = await db.selectFrom('orderLines').select('picture').distinct().execute()
  const { logo, banner, promotions } = await readSettings(db)
  const names = [
    ...products.flatMap(({ pictures }) => JSON.parse(pictures) as string[]),
    ...[...lines, ...promotions].map(({ picture }) => picture),
    banner?.picture,
    logo,
  ]
  return new Set(names.filter((name) => typeof name === 'string'))
}

export async function checkPictures(
  { database, pictures }: Shop,
  onProgress?: (fraction: number) => void,
): Promise<string[]> {
  // In this order, a picture that is uploaded meanwhile is never taken for an unknown one.
  const unknown = await picturesInUse(database.read)
  const known = await database.read.selectFrom('pictures').select('name').orderBy('name').execute()

  const problems: string[] = []
  for (const [index, { name }] of known.entries()) {
    unknown.delete(name)
    const bytes = await pictures.read(name)
    if (!bytes) problems.push(`The picture ${name} is missing`)
    else if (pictureNameOf(bytes) !== name) problems.push(`The picture ${name} is damaged`)
    onProgress?.((index + 1) / known.length)
  }
  return [
    ...problems,
    ...[...unknown].toSorted().map((name) => `The picture ${name} is in use, but was never stored`),
  ]
}
