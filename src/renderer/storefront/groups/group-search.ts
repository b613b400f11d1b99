import type { SortName } from '../search/search'

/** The query string of a category's or brand's first page. */
export function groupSearch(subCategoryId: string | undefined, sort: SortName): string {
  const parameters = new URLSearchParams()
  if (subCategoryId) parameters.set('sub', subCategoryId)
  if (sort !== 'none') parameters.set('sort', sort)
  return parameters.toString()
}
