export const exportFormats = ['csv', 'xlsx', 'json'] as const
export type ExportFormat = (typeof exportFormats)[number]

export const exportedLists = [
  'products',
  'orders',
  'customers',
  'coupons',
  'categories',
  'brands',
  'subCategories',
  'reviews',
] as const
export type ExportedListName = (typeof exportedLists)[number]
