import { idPattern } from '@shared/ids'
import { limits } from '@shared/limits'
import { readAmount } from '@shared/money'
import type { ProductQuery } from '@renderer/api/list-query'

export const sorts = {
  none: undefined,
  'best-seller': '-sold',
  'highest-rated': '-ratingAverage',
  'price-up': 'priceCentimes',
  'price-down': '-priceCentimes',
} as const satisfies Record<string, ProductQuery['sort']>

export type SortName = keyof typeof sorts
export const sortNames = Object.keys(sorts) as SortName[]

export const readSort = (name: string | null): SortName => sortNames.find((known) => known === name) ?? 'none'

/** What the shopper asked of the product list. Prices are kept as they were typed. */
export interface Search {
  keyword: string
  sort: SortName
  categories: string[]
  brands: string[]
  from: string
  to: string
}

export const noFilters = { categories: [], brands: [], from: '', to: '' } satisfies Partial<Search>

export const countFilters = ({ categories, brands, from, to }: Search): number =>
  categories.length + brands.length + (from || to ? 1 : 0)

/** An address can be edited or cut short on its way, so whatever makes no sense in it is left out. */
export function readSearch(parameters: URLSearchParams): Search {
  const ids = (name: string): string[] => parameters.getAll(name).filter((id) => idPattern.test(id))
  return {
    keyword: (parameters.get('keyword') ?? '').slice(0, limits.keywordMax),
    sort: readSort(parameters.get('sort')),
    categories: ids('category'),
    brands: ids('brand'),
    from: parameters.get('from') ?? '',
    to: parameters.get('to') ?? '',
  }
}

export function writeSearch({ keyword, sort, categories, brands, from, to }: Search): URLSearchParams {
  const pairs = [
    ['keyword', keyword],
    ['sort', sort === 'none' ? '' : sort],
    ...categories.map((id) => ['category', id]),
    ...brands.map((id) => ['brand', id]),
    ['from', from],
    ['to', to],
  ]
  return new URLSearchParams(pairs.filter(([, value]) => value !== ''))
}

/** A bound counts only when it is an amount above zero. */
export function priceBound(typed: string): number | undefined {
  const centimes = readAmount(typed)
  // Beyond the dearest price allowed every bound gives the same list.
  return centimes ? Math.min(centimes, limits.priceMaxCentimes + 1) : undefined
}

export const toProductQuery = (search: Search): ProductQuery => ({
  keyword: search.keyword.trim(),
  sort: sorts[search.sort],
  filters: {
    categoryId: search.categories,
    brandId: search.brands,
    priceCentimes: { gte: priceBound(search.from), lte: priceBound(search.to) },
  },
})
