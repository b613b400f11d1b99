import { queryOptions } from '@tanstack/react-query'
import type { Group } from '@shared/models'
import type { Promotion, Storefront } from '@shared/settings'
import { api, pageSizes, shopQuery } from '../queries'

const promotionCount = 4
const shelfCount = 2

export interface Advert extends Promotion {
  category: Group | null
}

export interface HomeLayout {
  slides: Advert[]
  shelfCategories: Group[]
  banner: Advert | null
  mainCategories: Group[]
}

/** The categories that the settings name, where they are not among those already read. */
async function loadOthers(shop: Storefront, known: Group[], signal: AbortSignal): Promise<Group[]> {
  const promoted = [...shop.promotions, shop.banner].flatMap((promotion) => promotion?.categoryId ?? [])
  const missing = [...promoted, ...shop.sectionCategoryIds].filter(
    (id) => !known.some((category) => category.id === id),
  )
  if (missing.length === 0) return []
  return (await api.categories.list({ limit: missing.length, filters: { id: missing } }, signal)).items
}

/** Where the settings choose nothing, the shop's oldest categories are taken to be its main ones. */
function arrange(shop: Storefront, mainCategories: Group[], others: Group[]): HomeLayout {
  const byId = new Map<string | null, Group>([...mainCategories, ...others].map((one) => [one.id, one]))
  function toAdvert(promotion: Promotion): Advert {
    const category = byId.get(promotion.categoryId) ?? null
    return { ...promotion, category, picture: promotion.picture ?? category?.picture ?? null }
  }
  const standIns = mainCategories
    .slice(0, promotionCount)
    .map(({ id }): Promotion => ({ categoryId: id, title: {}, text: {}, picture: null }))
  const chosen = [...new Set(shop.sectionCategoryIds)].flatMap((id) => byId.get(id) ?? [])

  return {
    slides: (shop.promotions.length > 0 ? shop.promotions : standIns).map(toAdvert),
    shelfCategories: chosen.length > 0 ? chosen : mainCategories.slice(0, shelfCount),
    banner: shop.banner && toAdvert(shop.banner),
    mainCategories,
  }
}

export const homeLayoutQuery = queryOptions({
  queryKey: ['home'],
  async queryFn({ client, signal }) {
    const [shop, { items }] = await Promise.all([
      client.fetchQuery(shopQuery),
      api.categories.list({ sort: 'createdAt', limit: pageSizes.strip }, signal),
    ])
    return arrange(shop, items, await loadOthers(shop, items, signal))
  },
})
