/** The storefront's public addresses. Its links, the pages' canonical addresses and the sitemap all come from here. */

/** Categories and brands are browsed alike. */
export type GroupKind = 'categories' | 'brands'

export const allGroupsPath: Record<GroupKind, string> = { categories: '/allcategory', brands: '/allbrand' }

export const groupPath = (kind: GroupKind, id: string): string =>
  `/products/${kind === 'categories' ? 'category' : 'brand'}/${id}`

export const productPath = (id: string): string => `/products/${id}`

export const legalPaths = { terms: '/terms', privacy: '/privacy' } as const
