import { keepPreviousData, useQuery } from '@tanstack/react-query'
import { useTranslation } from 'react-i18next'
import { useLanguage } from '@renderer/locales/use-language'
import { GroupTiles } from '../groups/group-tiles'
import { allGroupsPath, groupPath } from '../paths'
import { ProductGrid, ProductGridSkeleton } from '../products/product-grid'
import { groupsQuery, pageSizes } from '../queries'
import { Loaded } from '../ui/loaded'
import { Notice } from '../ui/notice'
import { Section } from '../ui/section'
import { Banner } from './banner'
import type { HomeLayout } from './layout'
import { inSentence, type Shelf, shelvesQuery } from './shelves'

/** All that is below the slides. It waits for the shelves, whose height is unknown, so that nothing is pushed down. */
export function HomeSections({ layout }: { layout: HomeLayout }) {
  const { t } = useTranslation('storefront')
  const query = useQuery({ ...shelvesQuery(layout.shelfCategories), placeholderData: keepPreviousData })
  const brands = useQuery(groupsQuery('brands', { limit: pageSizes.strip })).data?.items ?? []
  const skeleton = (
    <Section title={t('home.latestProducts')}>
      <ProductGridSkeleton count={pageSizes.shelf} />
    </Section>
  )
  return (
    <Loaded query={query} skeleton={skeleton}>
      {(shelves) => (
        <>
          {shelves.map((shelf) => (
            <ShelfSection key={shelf.category?.id ?? 'all'} shelf={shelf} />
          ))}
          <Banner advert={layout.banner} shelves={shelves} />
          {layout.mainCategories.length > 0 && (
            <Section title={t('categories.title')} morePath={allGroupsPath.categories}>
              <GroupTiles kind="categories" groups={layout.mainCategories} />
            </Section>
          )}
          {brands.length > 0 && (
            <Section title={t('home.brands')} morePath={allGroupsPath.brands}>
              <GroupTiles kind="brands" groups={brands} />
            </Section>
          )}
        </>
      )}
    </Loaded>
  )
}

function ShelfSection({ shelf: { category, products } }: { shelf: Shelf }) {
  const { t } = useTranslation('storefront')
  const language = useLanguage()
  if (products.length === 0)
    return <Notice icon="bag" title={t('noProducts.title')} hint={t('noProducts.hint')} />
  return (
    <Section
      title={
        category ? t('home.latest', { name: inSentence(language, category.name) }) : t('home.latestProducts')
      }
      morePath={category ? groupPath('categories', category.id) : '/products'}
    >
      <ProductGrid products={products} />
    </Section>
  )
}
