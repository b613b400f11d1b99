import { useTranslation } from 'react-i18next'
import styles from './stars.module.css'

/** Five stars, filled to the nearest half. */
export function Stars({ rating }: { rating: number }) {
  const { t } = useTranslation('storefront')
  const filledShare = Math.round(rating * 2) / 10
  return (
    <span role="img" aria-label={t('rating.stars', { rating })} className={styles.stars}>
      <span style={{ width: `${filledShare * 100}%` }} />
    </span>
  )
}
