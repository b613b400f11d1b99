import { keepPreviousData, useQuery } from '@tanstack/react-query'
import { useTranslation } from 'react-i18next'
import type { Named } from '@shared/models'
import { groupPath } from '../paths'
import { ProductGrid, ProductGridSkeleton } from '../products/product-grid'
import { pageSizes } from '../queries'
import { Loaded } from '../ui/loaded'
import { Notice } from '../ui/notice'
import { Section } from '../ui/section'
import { SaleBanner } from './sale-banner'
import { inSentence, type Shelf, shelvesQuery } from './shelves'

export function LatestProducts({ categories }: { categories: Named[] }) {
  const { t } = useTranslation('storefront')
  const query = useQuery({ ...shelvesQuery(categories), placeholderData: keepPreviousData })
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
          <SaleBanner shelves={shelves} />
        </>
      )}
    </Loaded>
  )
}

function ShelfSection({ shelf: { category, products } }: { shelf: Shelf }) {
  const { t } = useTranslation('storefront')
  if (products.length === 0)
    return <Notice icon="bag" title={t('noProducts.title')} hint={t('noProducts.hint')} />
  return (
    <Section
      title={category ? t('home.latest', { name: inSentence(category.name) }) : t('home.latestProducts')}
      morePath={category ? groupPath('categories', category.id) : '/products'}
    >
      <ProductGrid products={products} />
    </Section>
  )
}
