import { useTranslation } from 'react-i18next'
import type { Product, ProductStatus } from '@shared/models'
import { formatAmount } from '@shared/money'
import { useLanguage } from '@renderer/locales/use-language'
import { formatCount } from '../ui/format-count'
import { Money } from '../ui/money'
import { Pill, type Tone } from '../ui/pill'
import { lowStockMax } from './product-filters'
import styles from './products.module.css'

const tones: Record<ProductStatus, Tone> = { active: 'success', draft: 'info', archived: 'neutral' }

export function StatusPill({ status }: { status: ProductStatus }) {
  const { t } = useTranslation('products')
  return <Pill tone={tones[status]}>{t(`status.${status}`)}</Pill>
}

export function Price({ product }: { product: Product }) {
  const language = useLanguage()
  const oldCentimes = product.compareAtCentimes ?? 0
  return (
    <span className={styles.price}>
      <Money centimes={product.priceCentimes} />
      {oldCentimes > product.priceCentimes && <s>{formatAmount(oldCentimes, language)}</s>}
    </span>
  )
}

export function Stock({ quantity }: { quantity: number }) {
  const count = formatCount(quantity, useLanguage())
  if (quantity > lowStockMax) return count
  return <strong className={quantity === 0 ? styles.out : styles.low}>{count}</strong>
}
