import { limits } from '@shared/limits'
import type { Storefront } from '@shared/settings'
import type { Host } from '@renderer/host/host'
import { pathOf } from '../client'
import type { PublicApi } from '../public-api'
import { openCatalog } from './catalog'
import { exchange, listOf } from './exchange'
import { pageFrom, readerOf } from './listing'
import { readReview } from './read'
import * as wire from './wire'

const reviewsMax = 10_000

/** Such a server has no settings, so its storefront is the plain one, named after its address. */
const plainStorefront = (name: string): Storefront => ({
  name,
  tagline: {},
  logo: null,
  phone: null,
  socialLinks: [],
  promotions: [],
  sectionCategoryIds: [],
  banner: null,
  deliveryFeeCentimes: 0,
  cityFeesCentimes: {},
  freeDeliveryFromCentimes: null,
  isDemo: false,
  cardProvider: null,
  canSendMail: false,
})

/** The calls that need no account, on an existing `singular` server. */
export function existingPublicApi(host: Host, url: string, catalog = openCatalog(host)): PublicApi {
  const name = new URL(url).host
  return {
    products: readerOf(catalog.products),
    categories: readerOf(catalog.categories),
    subCategories: readerOf(catalog.subCategories),
    brands: readerOf(catalog.brands),

    async reviewsOf(productId, query) {
      const path = `${pathOf('/products', productId)}/reviews?sort=-createdAt,_id&limit=${reviewsMax}`
      const { data } = await exchange(host, { method: 'GET', path }, listOf(wire.review))
      return pageFrom(data.map(readReview), query)
    },

    storefront: async () => plainStorefront(name),
    legalTexts: async () => ({ terms: {}, privacy: {} }),
    meta: async () => ({
      shop: { name, isDemo: false, needsSetup: false, cropWidthMax: limits.cropWidth.usual },
    }),
  }
}
