import type { Host } from '@renderer/host/host'
import { type PublicApi, publicApi } from './public-api'

/** The public calls of whichever server the host leads to. Shoppers on the web never download the adapter. */
export function visitorApi(host: Host): PublicApi {
  if (!host.server) return publicApi(host)

  const chosen = host.server().then(async (server) => {
    if (server?.dialect !== 'singular') return publicApi(host)
    const { existingPublicApi } = await import('./existing/public-api')
    return existingPublicApi(host, server.url)
  })

  function onceChosen<Args extends unknown[], Result>(
    pick: (api: PublicApi) => (...args: Args) => Promise<Result>,
  ) {
    return async (...args: Args): Promise<Result> => pick(await chosen)(...args)
  }

  return {
    products: { list: onceChosen((api) => api.products.list), get: onceChosen((api) => api.products.get) },
    categories: {
      list: onceChosen((api) => api.categories.list),
      get: onceChosen((api) => api.categories.get),
    },
    subCategories: {
      list: onceChosen((api) => api.subCategories.list),
      get: onceChosen((api) => api.subCategories.get),
    },
    brands: { list: onceChosen((api) => api.brands.list), get: onceChosen((api) => api.brands.get) },
    reviewsOf: onceChosen((api) => api.reviewsOf),
    storefront: onceChosen((api) => api.storefront),
    legalTexts: onceChosen((api) => api.legalTexts),
    meta: onceChosen((api) => api.meta),
  }
}
