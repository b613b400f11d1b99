import { useQuery } from '@tanstack/react-query'
import { useTranslation } from 'react-i18next'
import { ProductGrid, ProductGridSkeleton } from '../products/product-grid'
import { pageSizes } from '../queries'
import { useShopper } from '../session/require-shopper'
import { favoritesQuery } from '../session/session'
import { BrowseAllLink } from '../ui/browse-all-link'
import { Loaded } from '../ui/loaded'
import { Notice } from '../ui/notice'
import { PageHeading } from '../ui/page-heading'

export function FavoritesPage() {
  const { t } = useTranslation('shopper')
  const favorites = useQuery(favoritesQuery(useShopper()))
  const empty = (
    <Notice icon="heart" title={t('favorites.empty')} hint={t('favorites.emptyHint')}>
      <BrowseAllLink />
    </Notice>
  )
  return (
    <>
      <PageHeading title={t('favorites.title')} productCount={favorites.data?.length || undefined} />
      <Loaded query={favorites} skeleton={<ProductGridSkeleton count={pageSizes.shelf} />}>
        {(products) => (products.length > 0 ? <ProductGrid products={products} /> : empty)}
      </Loaded>
    </>
  )
}
