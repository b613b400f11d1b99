import { QueryClient, queryOptions } from '@tanstack/react-query'
import { ApiError } from '@renderer/api/api-error'
import type { GroupQuery, ProductQuery } from '@renderer/api/list-query'
import { visitorApi } from '@renderer/api/visitor-api'
import { host } from '@renderer/host/visitor-host'
import type { GroupKind } from './paths'

export const pageSizes = { list: 8, shelf: 4, strip: 5, reviews: 5 } as const

export const api = visitorApi(host)

export const isConnectionLost = (error: unknown): boolean =>
  error instanceof ApiError && error.isConnectionLost

/** To a shopper, a malformed id in the address is one more thing that does not exist. */
export const isMissing = (error: unknown): boolean =>
  error instanceof ApiError && (error.code === 'not-found' || error.code === 'invalid')

export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      staleTime: 30_000,
      // A shop on this computer answers even while the browser believes that it is offline.
      networkMode: 'always',
      refetchOnReconnect: true,
      retry: (failures, error) => failures < 1 && isConnectionLost(error),
    },
  },
})

export const shopQuery = queryOptions({
  queryKey: ['shop'],
  queryFn: ({ signal }) => api.storefront(signal),
})

export const productsQuery = (query: ProductQuery) =>
  queryOptions({ queryKey: ['products', query], queryFn: ({ signal }) => api.products.list(query, signal) })

export const productQuery = (id: string) =>
  queryOptions({ queryKey: ['product', id], queryFn: ({ signal }) => api.products.get(id, signal) })

export const reviewsQuery = (productId: string, page: number) =>
  queryOptions({
    queryKey: ['reviews', productId, page],
    queryFn: ({ signal }) => api.reviewsOf(productId, { page, limit: pageSizes.reviews }, signal),
  })

/** Oldest first unless asked otherwise, which is the order in which the shop set them up. */
export const groupsQuery = (kind: GroupKind, query: GroupQuery) =>
  queryOptions({
    queryKey: [kind, 'list', query],
    queryFn: ({ signal }) => api[kind].list({ sort: 'createdAt', ...query }, signal),
  })

export const groupQuery = (kind: GroupKind, id: string) =>
  queryOptions({ queryKey: [kind, 'one', id], queryFn: ({ signal }) => api[kind].get(id, signal) })

export const subCategoriesQuery = (categoryId: string) =>
  queryOptions({
    queryKey: ['subCategories', categoryId],
    queryFn: ({ signal }) => api.subCategories.list({ sort: 'name', filters: { categoryId } }, signal),
  })
