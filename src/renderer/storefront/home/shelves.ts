import { queryOptions } from '@tanstack/react-query'
import type { Language } from '@shared/languages'
import type { Named, Product } from '@shared/models'
import { api, pageSizes } from '../queries'

/** The latest products of a category, or of the whole shop. */
export interface Shelf {
  category: Named | null
  products: Product[]
}

async function loadShelf(category: Named | null, signal: AbortSignal): Promise<Shelf> {
  const { items } = await api.products.list(
    { limit: pageSizes.shelf, filters: { categoryId: category?.id } },
    signal,
  )
  return { category, products: items }
}

export const shelvesQuery = (categories: Named[]) =>
  queryOptions({
    queryKey: ['shelves', categories],
    async queryFn({ signal }) {
      const shelves = await Promise.all(categories.map((category) => loadShelf(category, signal)))
      const stocked = shelves.filter((shelf) => shelf.products.length > 0)
      // A young shop may have products that are in none of these categories yet.
      return stocked.length > 0 ? stocked : [await loadShelf(null, signal)]
    },
  })

/** `Kitchen tools` inside an English sentence. `HP printers` stays as it is, and so does any name in a French or Arabic one. */
export const inSentence = (language: Language, name: string): string =>
  language === 'en' && /^\p{Lu}\P{Lu}*$/u.test(name) ? name.toLowerCase() : name
