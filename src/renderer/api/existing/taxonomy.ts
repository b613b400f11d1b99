import type { Group, Product, SubCategory } from '@shared/models'
import type { ApiRequest } from '@shared/transport'
import { ApiError } from '../api-error'
import type { GroupFields, SubCategoryFields } from '../office-api'
import type { Catalog } from './catalog'
import { changesTo, isEmpty, removerOf } from './changes'
import { readerOf, type Source } from './listing'
import type { PictureShelf } from './picture-shelf'
import { namesAFile, readGroup } from './read'
import { demand, fits } from './rules'

type Taxonomy = 'categories' | 'subCategories' | 'brands'

const idsUsedBy: Record<Taxonomy, (product: Product) => (string | null)[]> = {
  categories: ({ categoryId }) => [categoryId],
  subCategories: ({ subCategoryIds }) => subCategoryIds,
  brands: ({ brandId }) => [brandId],
}

/** Lists with their products counted, and deletes that spare a record in use: the server would not. */
function listAndRemove<Item extends Group | SubCategory>(
  catalog: Catalog,
  records: Taxonomy,
  source: Source<Item>,
) {
  async function countProducts(): Promise<Map<string | null, number>> {
    const counts = new Map<string | null, number>()
    for (const id of (await catalog.products.all()).flatMap(idsUsedBy[records]))
      counts.set(id, (counts.get(id) ?? 0) + 1)
    return counts
  }

  async function all(): Promise<Item[]> {
    const [items, counts] = await Promise.all([source.all(), countProducts()])
    return items.map((item) => ({ ...item, productCount: counts.get(item.id) ?? 0 }))
  }

  async function remove(id: string): Promise<void> {
    const count = (await countProducts()).get(id)
    if (count) throw new ApiError('in-use', 'Products still use this', { count })
    if (records === 'categories') {
      const subCategories = await catalog.subCategories.all()
      demand(
        subCategories.every(({ categoryId }) => categoryId !== id),
        'emptyCategory',
      )
    }
    await catalog.mirrors[records].delete(id)
  }

  return { ...readerOf({ ...source, all }), ...removerOf(source, ({ name }) => name, remove) }
}

export function groupCalls(catalog: Catalog, records: 'categories' | 'brands', shelf: PictureShelf) {
  const mirror = catalog.mirrors[records]
  return {
    ...listAndRemove(catalog, records, catalog[records]),

    async create({ name = '', picture }: Partial<GroupFields>) {
      demand(fits(name, 3, 32), 'groupName')
      const form: ApiRequest['form'] = [['name', name]]
      if (picture) form.push(['image', await shelf.take(picture)])
      const id = await mirror.post({ form })
      if (picture) await shelf.release(picture)
      return { id }
    },

    async update(id: string, fields: Partial<GroupFields>, seen: GroupFields) {
      const stored = await mirror.one(id)
      const now = readGroup(stored)
      const changes = changesTo<GroupFields>(now, fields, seen)
      if (isEmpty(changes)) return {}
      // Any edit stores the server's address once more in front of the picture's, which breaks it on the shop's site.
      demand(!namesAFile(stored.image) && !changes.picture, 'picturedGroup')
      const { name = now.name } = changes
      demand(fits(name, 3, 32), 'groupName')
      await mirror.put(id, { json: { name } })
      catalog.mirrors.products.expire()
      return {}
    },
  }
}

function subCategoryBody({ name = '', categoryId }: Partial<SubCategoryFields>) {
  demand(fits(name, 2, 32), 'subCategoryName')
  demand(categoryId, 'category')
  return { json: { name, category: categoryId } }
}

export function subCategoryCalls(catalog: Catalog) {
  const mirror = catalog.mirrors.subCategories
  return {
    ...listAndRemove(catalog, 'subCategories', catalog.subCategories),

    create: async (fields: Partial<SubCategoryFields>) => ({
      id: await mirror.post(subCategoryBody(fields)),
    }),

    async update(id: string, fields: Partial<SubCategoryFields>, seen: SubCategoryFields) {
      const now = await catalog.subCategories.get(id)
      const changes = changesTo<SubCategoryFields>(now, fields, seen)
      if (!isEmpty(changes)) await mirror.put(id, subCategoryBody({ ...now, ...changes }))
      return {}
    },
  }
}
