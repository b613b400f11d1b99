import { skipToken, useQuery } from '@tanstack/react-query'
import { limits } from '@shared/limits'
import type { SubCategoryQuery } from '@renderer/api/list-query'
import { api } from '../api'
import { keys } from '../data/query-keys'

/** The sub-categories of one category, by name. */
export function useSubCategories(categoryId: string | null) {
  const query: SubCategoryQuery = {
    sort: 'name',
    limit: limits.pageSize.max,
    filters: { categoryId: categoryId ?? '' },
  }
  return useQuery({
    queryKey: keys.list('subCategories', query),
    queryFn: categoryId ? ({ signal }) => api.subCategories.list(query, signal) : skipToken,
  })
}
