import { useTranslation } from 'react-i18next'
import { Link } from 'react-router-dom'
import type { Product } from '@shared/models'
import { Heart } from '../favorites/heart'
import { productPath } from '../paths'
import { Picture } from '../ui/picture'
import { DiscountBadge, Price } from './price'
import styles from './product-card.module.css'
import { Stars } from './stars'

const titleMax = 100

function shorten(title: string): string {
  const letters = Array.from(title)
  return letters.length > titleMax ? `${letters.slice(0, titleMax).join('')}…` : title
}

export function ProductCard({ product }: { product: Product }) {
  const { t } = useTranslation('storefront')
  const isSoldOut = product.quantity <= 0
  return (
    <article className={styles.card}>
      <div className={styles.cover} data-sold-out={isSoldOut}>
        <Picture folder="products" file={product.pictures[0]} sizes="(min-width: 576px) 280px, 128px" />
        <div className={styles.flag}>
          {isSoldOut ? (
            <span className={styles.soldOut}>{t('stock.unavailable')}</span>
          ) : (
            <DiscountBadge product={product} />
          )}
        </div>
      </div>
      <div className={styles.details}>
        {product.brand && <bdi className={styles.brand}>{product.brand.name}</bdi>}
        <Link to={productPath(product.id)} className={styles.title}>
          <bdi>{shorten(product.title)}</bdi>
        </Link>
        {product.ratingAverage !== null && product.ratingCount > 0 && (
          <p className={styles.rating}>
            <Stars rating={product.ratingAverage} />
            <span aria-hidden>({product.ratingCount})</span>
            <span className="visually-hidden">{t('rating.count', { count: product.ratingCount })}</span>
          </p>
        )}
        <div className={styles.price}>
          <Price product={product} />
        </div>
      </div>
      <div className={styles.heart}>
        <Heart product={product} />
      </div>
    </article>
  )
}
