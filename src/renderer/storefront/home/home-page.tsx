import { useQuery } from '@tanstack/react-query'
import { useTranslation } from 'react-i18next'
import type { Group } from '@shared/models'
import { GroupTiles } from '../groups/group-tiles'
import { allGroupsPath } from '../paths'
import { groupsQuery, pageSizes, shopQuery } from '../queries'
import { Loaded, Skeleton } from '../ui/loaded'
import { Section } from '../ui/section'
import { usePageTitle } from '../ui/use-page-title'
import { LatestProducts } from './latest-products'
import { Promotions, Welcome } from './promotions'

const promotionCount = 4
const shelfCount = 2

/** The shop's oldest categories are taken to be its main ones. */
export function HomePage() {
  const { t } = useTranslation('storefront')
  const shopName = useQuery(shopQuery).data?.name ?? t('nav.home')
  const categories = useQuery(groupsQuery('categories', { limit: pageSizes.strip }))
  const brands = useQuery(groupsQuery('brands', { limit: pageSizes.strip })).data?.items ?? []
  usePageTitle()

  const page = (mainCategories: Group[]) => (
    <>
      {mainCategories.length > 0 ? (
        <Promotions categories={mainCategories.slice(0, promotionCount)} />
      ) : (
        <Welcome shopName={shopName} />
      )}
      <LatestProducts categories={mainCategories.slice(0, shelfCount)} />
      {mainCategories.length > 0 && (
        <Section title={t('categories.title')} morePath={allGroupsPath.categories}>
          <GroupTiles kind="categories" groups={mainCategories} />
        </Section>
      )}
      {brands.length > 0 && (
        <Section title={t('home.brands')} morePath={allGroupsPath.brands}>
          <GroupTiles kind="brands" groups={brands} />
        </Section>
      )}
    </>
  )

  return (
    <>
      <h1 className="visually-hidden">{shopName}</h1>
      <Loaded query={categories} skeleton={<Skeleton height="var(--hero-height)" />}>
        {({ items }) => page(items)}
      </Loaded>
    </>
  )
}
