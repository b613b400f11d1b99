import { useQuery } from '@tanstack/react-query'
import { useTranslation } from 'react-i18next'
import type { Product } from '@shared/models'
import { ProductGrid } from '../products/product-grid'
import { pageSizes, productsQuery } from '../queries'
import { Section } from '../ui/section'

export function RelatedProducts({ product }: { product: Product }) {
  const { t } = useTranslation('storefront')
  // One more than is shown, since the product itself may be among them.
  const { data } = useQuery(
    productsQuery({
      limit: pageSizes.shelf + 1,
      sort: '-sold',
      filters: { categoryId: product.categoryId ?? undefined },
    }),
  )
  const others = data?.items.filter(({ id }) => id !== product.id).slice(0, pageSizes.shelf) ?? []
  if (others.length === 0) return null

  return (
    <Section title={t('product.related')}>
      <ProductGrid products={others} />
    </Section>
  )
}
