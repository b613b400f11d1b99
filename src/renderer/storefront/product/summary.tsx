import { useTranslation } from 'react-i18next'
import { Link } from 'react-router-dom'
import { decimalText } from '@shared/languages'
import type { Product } from '@shared/models'
import { useLanguage } from '@renderer/locales/use-language'
import { groupPath } from '../paths'
import { DiscountBadge, Price } from '../products/price'
import { Stars } from '../products/stars'
import controls from '../ui/controls.module.css'
import { Assurances } from './assurances'
import { BuyBox } from './buy-box'
import { reviewsAnchor } from './reviews'
import styles from './summary.module.css'

const fewLeft = 5

function stockLevel(quantity: number): 'none' | 'few' | 'plenty' {
  if (quantity <= 0) return 'none'
  return quantity <= fewLeft ? 'few' : 'plenty'
}

export function Summary({ product }: { product: Product }) {
  const { t } = useTranslation('storefront')
  const language = useLanguage()
  const { brand, ratingAverage, ratingCount, quantity, description, sku } = product
  const level = stockLevel(quantity)
  return (
    <div className={styles.summary}>
      <div className={styles.naming}>
        {brand && (
          <Link to={groupPath('brands', brand.id)} className={controls.link}>
            <bdi>{brand.name}</bdi>
          </Link>
        )}
        <h1>
          <bdi>{product.title}</bdi>
        </h1>
        {ratingAverage !== null && ratingCount > 0 && (
          <p className={styles.rating}>
            <Stars rating={ratingAverage} />
            <b aria-hidden>{decimalText(ratingAverage.toFixed(1), language)}</b>
            <Link to={{ hash: reviewsAnchor }}>{t('rating.count', { count: ratingCount })}</Link>
          </p>
        )}
      </div>

      <div>
        <div className={styles.price}>
          <Price product={product} />
          <DiscountBadge product={product} />
        </div>
        <p className={styles.stock} data-level={level}>
          {t(`stock.${level}`, { quantity })}
        </p>
      </div>

      <BuyBox product={product} />
      {quantity > 0 && <Assurances priceCentimes={product.priceCentimes} />}

      {description && (
        <div className={styles.part}>
          <h2>{t('product.description')}</h2>
          <p dir="auto" className={styles.description}>
            {description}
          </p>
        </div>
      )}

      {sku && (
        <p className={styles.reference}>
          {t('product.reference')} <bdi>{sku}</bdi>
        </p>
      )}
    </div>
  )
}
