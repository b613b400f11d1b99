import { useQuery } from '@tanstack/react-query'
import { useTranslation } from 'react-i18next'
import { Link, useParams } from 'react-router-dom'
import type { Product } from '@shared/models'
import { NotFoundPage } from '../errors/not-found-page'
import { groupPath } from '../paths'
import { isMissing, productQuery } from '../queries'
import { Icon } from '../ui/icon'
import { Loaded, Skeleton } from '../ui/loaded'
import { usePageTitle } from '../ui/use-page-title'
import { Gallery } from './gallery'
import styles from './product-page.module.css'
import { RelatedProducts } from './related-products'
import { Reviews } from './reviews'
import { Summary } from './summary'

export function ProductPage() {
  const { id = '' } = useParams()
  const query = useQuery(productQuery(id))
  // Checked before the data, which stays in the cache when a product on show is taken off sale.
  if (isMissing(query.error)) return <NotFoundPage missing="product" />

  const skeleton = (
    <div className={styles.columns}>
      <Skeleton height="min(90vw, 520px)" />
      <Skeleton height="240px" />
    </div>
  )
  return (
    <Loaded query={query} skeleton={skeleton}>
      {(product) => <ProductDetails key={product.id} product={product} />}
    </Loaded>
  )
}

function ProductDetails({ product }: { product: Product }) {
  const { t } = useTranslation('storefront')
  const { category } = product
  usePageTitle(product.title)
  return (
    <>
      <nav className={styles.trail} aria-label={t('product.trail')}>
        <Link to="/">{t('nav.home')}</Link>
        <Icon name="next" />
        {category ? (
          <Link to={groupPath('categories', category.id)}>
            <bdi>{category.name}</bdi>
          </Link>
        ) : (
          <Link to="/products">{t('nav.products')}</Link>
        )}
      </nav>
      <div className={styles.columns}>
        <Gallery key={product.pictures.join()} title={product.title} pictures={product.pictures} />
        <Summary product={product} />
      </div>
      <Reviews productId={product.id} />
      <RelatedProducts product={product} />
    </>
  )
}
