import { useQuery } from '@tanstack/react-query'
import { useTranslation } from 'react-i18next'
import { useParams, useSearchParams } from 'react-router-dom'
import { idPattern } from '@shared/ids'
import { NotFoundPage } from '../errors/not-found-page'
import type { GroupKind } from '../paths'
import { ProductGrid, ProductGridSkeleton } from '../products/product-grid'
import { groupQuery, isMissing, pageSizes, productsQuery, subCategoriesQuery } from '../queries'
import { readSort, sorts } from '../search/search'
import { SortSelect } from '../search/sort-select'
import { BrowseAllLink } from '../ui/browse-all-link'
import { Loaded } from '../ui/loaded'
import { Notice } from '../ui/notice'
import { PageHeading } from '../ui/page-heading'
import { PagedList } from '../ui/paged-list'
import { usePage } from '../ui/pagination'
import { groupSearch } from './group-search'
import { SubCategoryLinks } from './sub-category-links'

/** The products of one category or brand. */
export function GroupProductsPage({ kind }: { kind: GroupKind }) {
  const { t } = useTranslation('storefront')
  const { id = '' } = useParams()
  const [parameters, setParameters] = useSearchParams()
  const page = usePage()
  const subCategoryId = parameters.getAll('sub').find((sub) => idPattern.test(sub))
  const sort = readSort(parameters.get('sort'))

  const filters = kind === 'brands' ? { brandId: id } : { categoryId: id, subCategoryIds: subCategoryId }
  const group = useQuery(groupQuery(kind, id))
  const products = useQuery(productsQuery({ page, limit: pageSizes.list, sort: sorts[sort], filters }))
  const subCategories = useQuery({ ...subCategoriesQuery(id), enabled: kind === 'categories' })
  if (isMissing(group.error)) return <NotFoundPage />

  const skeleton = <ProductGridSkeleton count={pageSizes.list} />
  // The links stand above the products, which would jump if they came first.
  if (subCategories.isLoading) return skeleton

  return (
    <Loaded query={group} skeleton={skeleton}>
      {({ name }) => (
        <>
          <PageHeading title={name} productCount={products.data?.total}>
            <SortSelect
              value={sort}
              onChange={(chosen) => setParameters(groupSearch(subCategoryId, chosen))}
            />
          </PageHeading>
          <SubCategoryLinks
            subCategories={subCategories.data?.items ?? []}
            chosenId={subCategoryId}
            sort={sort}
          />
          <PagedList
            query={products}
            skeleton={skeleton}
            empty={
              <Notice icon="bag" title={t('noProducts.title')} hint={t('noProducts.hint')}>
                <BrowseAllLink />
              </Notice>
            }
          >
            {(items) => <ProductGrid products={items} />}
          </PagedList>
        </>
      )}
    </Loaded>
  )
}
