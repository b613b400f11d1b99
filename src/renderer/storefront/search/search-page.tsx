import { keepPreviousData, useQuery } from '@tanstack/react-query'
import { useId, useRef, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { ProductGrid, ProductGridSkeleton } from '../products/product-grid'
import { pageSizes, productsQuery } from '../queries'
import { BrowseAllLink } from '../ui/browse-all-link'
import controls from '../ui/controls.module.css'
import { Icon } from '../ui/icon'
import { isolate } from '../ui/isolate'
import { Notice } from '../ui/notice'
import { PageHeading } from '../ui/page-heading'
import { PagedList } from '../ui/paged-list'
import { usePage } from '../ui/pagination'
import { Filters } from './filters'
import { countFilters, toProductQuery } from './search'
import styles from './search-page.module.css'
import { SortSelect } from './sort-select'
import { useSearch } from './use-search'

export function SearchPage() {
  const { t } = useTranslation('storefront')
  const [search, changeSearch] = useSearch()
  const page = usePage()
  const products = useQuery({
    ...productsQuery({ ...toProductQuery(search), page, limit: pageSizes.list }),
    placeholderData: keepPreviousData,
  })
  const [areFiltersOpen, setFiltersOpen] = useState(false)
  const filtersId = useId()
  const toggle = useRef<HTMLButtonElement>(null)

  function showResults(): void {
    setFiltersOpen(false)
    toggle.current?.focus()
  }

  const keyword = search.keyword.trim()
  const filterCount = countFilters(search)
  const empty =
    keyword || filterCount > 0 ? (
      <Notice icon="search" title={t('search.noMatch')} hint={t('search.noMatchHint')}>
        <BrowseAllLink />
      </Notice>
    ) : (
      <Notice icon="bag" title={t('noProducts.title')} hint={t('noProducts.hint')} />
    )

  return (
    <>
      <PageHeading
        title={keyword ? t('search.resultsFor', { keyword: isolate(keyword) }) : t('nav.products')}
        productCount={products.data?.total}
      >
        <div className={styles.tools}>
          <button
            ref={toggle}
            type="button"
            className={`${controls.field} ${styles.toggle}`}
            aria-expanded={areFiltersOpen}
            aria-controls={filtersId}
            onClick={() => setFiltersOpen(!areFiltersOpen)}
          >
            <Icon name="filters" />
            {t('filters.title')}
            {filterCount > 0 && <span className={styles.filterCount}>{filterCount}</span>}
          </button>
          <SortSelect value={search.sort} onChange={(sort) => changeSearch({ sort })} />
        </div>
      </PageHeading>

      <div className={styles.columns}>
        <aside
          id={filtersId}
          className={styles.filters}
          data-open={areFiltersOpen}
          aria-label={t('filters.title')}
        >
          <Filters />
          <button type="button" className={`${controls.button} ${styles.done}`} onClick={showResults}>
            {t('filters.show')}
          </button>
        </aside>
        <PagedList query={products} skeleton={<ProductGridSkeleton count={pageSizes.list} />} empty={empty}>
          {(items) => <ProductGrid products={items} />}
        </PagedList>
      </div>
    </>
  )
}
