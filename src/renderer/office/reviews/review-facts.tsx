import { StarFilled } from '@ant-design/icons'
import { useTranslation } from 'react-i18next'
import { Pill } from '../ui/pill'
import styles from './reviews.module.css'

export const reviewsPath = '/admin/reviews'

export const ratings = [1, 2, 3, 4, 5]

export function Stars({ rating }: { rating: number }) {
  const { t } = useTranslation('reviews')
  return (
    <span role="img" aria-label={t('outOfFive', { rating })} className={styles.stars}>
      {ratings.map((star) => (
        <StarFilled key={star} aria-hidden data-earned={star <= rating} />
      ))}
    </span>
  )
}

export function VisibilityPill({ isHidden }: { isHidden: boolean }) {
  const { t } = useTranslation('reviews')
  return <Pill tone={isHidden ? 'neutral' : 'success'}>{t(isHidden ? 'hidden' : 'shown')}</Pill>
}
