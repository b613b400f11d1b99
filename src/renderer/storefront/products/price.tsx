import { useTranslation } from 'react-i18next'
import type { Product } from '@shared/models'
import { formatAmount } from '@shared/money'
import { useLanguage } from '@renderer/locales/use-language'
import { oldPriceOf, percentOff } from './discount'
import styles from './price.module.css'

export function Price({ product }: { product: Product }) {
  const { t } = useTranslation('storefront')
  const language = useLanguage()
  const oldPrice = oldPriceOf(product)
  return (
    <p className={styles.price}>
      <span className={styles.current} data-reduced={oldPrice !== null}>
        {formatAmount(product.priceCentimes, language)}{' '}
        <span className={styles.currency}>{t('price.currency')}</span>
      </span>
      {oldPrice !== null && (
        <s className={styles.old}>
          <span className="visually-hidden">{t('price.was')} </span>
          {formatAmount(oldPrice, language)}
        </s>
      )}
    </p>
  )
}

export function DiscountBadge({ product }: { product: Product }) {
  const { t } = useTranslation('storefront')
  const percent = percentOff(product)
  if (percent === 0) return null
  return <span className={styles.discount}>{t('price.off', { percent })}</span>
}
