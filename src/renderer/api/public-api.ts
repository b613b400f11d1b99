import type { WireGroup, WireProduct, WireReview, WireSubCategory } from '@shared/contract/catalog'
import { fieldsFromWire } from '@shared/contract/field-names'
import type { Meta } from '@shared/contract/shop'
import type { Group, Page, Product, Review, SubCategory } from '@shared/models'
import type { LegalTexts, Storefront } from '@shared/settings'
import type { Host } from '@renderer/host/host'
import { call, pathOf, reader } from './client'
import type { GroupQuery, ListQuery, ProductQuery, ReviewQuery, SubCategoryQuery } from './list-query'
import { readGroup, readProduct, readReview, readSubCategory } from './wire'

export const catalog = {
  products: { entity: 'product', path: '/products', read: readProduct },
  categories: { entity: 'category', path: '/categories', read: readGroup },
  subCategories: { entity: 'subCategory', path: '/subCategories', read: readSubCategory },
  brands: { entity: 'brand', path: '/brand', read: readGroup },
} as const

export type PublicApi = ReturnType<typeof publicApi>

/** The calls that need no account. */
export function publicApi(host: Host) {
  return {
    products: reader<ProductQuery, WireProduct, Product>(host, catalog.products),
    categories: reader<GroupQuery, WireGroup, Group>(host, catalog.categories),
    subCategories: reader<SubCategoryQuery, WireSubCategory, SubCategory>(host, catalog.subCategories),
    brands: reader<GroupQuery, WireGroup, Group>(host, catalog.brands),

    reviewsOf(productId: string, query: ReviewQuery, signal?: AbortSignal): Promise<Page<Review>> {
      const path = `${pathOf('/products', productId)}/reviews`
      return reader<ListQuery, WireReview, Review>(host, { entity: 'product', path, read: readReview }).list(
        query,
        signal,
      )
    },

    async storefront(signal?: AbortSignal): Promise<Storefront> {
      const { body } = await call<{ data: object }>(
        host,
        'shop',
        { method: 'GET', path: '/storefront' },
        { signal },
      )
      return fieldsFromWire('shop', body.data) as object as Storefront
    },

    async legalTexts(signal?: AbortSignal): Promise<LegalTexts> {
      const request = { method: 'GET', path: '/storefront/legal' } as const
      return (await call<{ data: LegalTexts }>(host, 'shop', request, { signal })).body.data
    },

    async meta(signal?: AbortSignal): Promise<Pick<Meta, 'shop'>> {
      return (await call<Meta>(host, 'shop', { method: 'GET', path: '/meta' }, { signal })).body
    },
  }
}
