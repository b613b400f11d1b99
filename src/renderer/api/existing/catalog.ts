import type { Group, Product, SubCategory } from '@shared/models'
import { wordsOf } from '@shared/text'
import type { Host } from '@renderer/host/host'
import type { Source } from './listing'
import { Mirror } from './mirror'
import { readGroup, readProduct, readSubCategory } from './read'
import * as wire from './wire'

export function namedSource<Wire extends wire.Stored, Item extends { name: string }>(
  mirror: Mirror<Wire>,
  read: (record: Wire) => Item,
): Source<Item> {
  return {
    all: async () => (await mirror.all()).map(read),
    get: async (id) => read(await mirror.one(id)),
    textOf: ({ name }) => name,
  }
}

export type Catalog = ReturnType<typeof openCatalog>

/** The public records, as they are stored and as plain models. */
export function openCatalog(host: Host) {
  const mirrors = {
    products: new Mirror(host, '/products', wire.product),
    categories: new Mirror(host, '/categories', wire.group),
    subCategories: new Mirror(host, '/subCategories', wire.subCategory),
    brands: new Mirror(host, '/brand', wire.group),
  }

  const products: Source<Product> = {
    async all() {
      const [records, subCategories] = await Promise.all([
        mirrors.products.all(),
        mirrors.subCategories.all(),
      ])
      return records.map((record) => readProduct(record, subCategories))
    },
    get: async (id) =>
      readProduct(...(await Promise.all([mirrors.products.one(id), mirrors.subCategories.all()]))),
    textOf: ({ title, description }) => `${title} ${description}`,
    derived: { titleWords: ({ title }) => wordsOf(title) },
  }

  return {
    mirrors,
    products,
    categories: namedSource<wire.Group, Group>(mirrors.categories, readGroup),
    subCategories: namedSource<wire.SubCategory, SubCategory>(mirrors.subCategories, readSubCategory),
    brands: namedSource<wire.Group, Group>(mirrors.brands, readGroup),
  }
}
