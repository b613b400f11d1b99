import { keepPreviousData, useQuery } from '@tanstack/react-query'
import { useTranslation } from 'react-i18next'
import type { Review } from '@shared/models'
import { Stars } from '../products/stars'
import { reviewsQuery } from '../queries'
import { Skeleton } from '../ui/loaded'
import { PagedList } from '../ui/paged-list'
import { usePage } from '../ui/pagination'
import { Section } from '../ui/section'
import { OwnReview } from './own-review'
import styles from './reviews.module.css'

export const reviewsAnchor = 'reviews'

export function Reviews({ productId }: { productId: string }) {
  const { t } = useTranslation('storefront')
  const page = usePage()
  const reviews = useQuery({ ...reviewsQuery(productId, page), placeholderData: keepPreviousData })
  return (
    <Section id={reviewsAnchor} title={t('reviews.title')}>
      <div className={styles.columns}>
        <PagedList
          query={reviews}
          anchor={reviewsAnchor}
          skeleton={<Skeleton height="96px" />}
          empty={<p className={styles.empty}>{t('reviews.empty')}</p>}
        >
          {(items) => (
            <ul className={styles.reviews}>
              {items.map((review) => (
                <ReviewItem key={review.id} review={review} />
              ))}
            </ul>
          )}
        </PagedList>
        <OwnReview productId={productId} />
      </div>
    </Section>
  )
}

function ReviewItem({ review }: { review: Review }) {
  const { i18n } = useTranslation('storefront')
  // The month is all that a shopper needs, which spares them the download of the shop's time zone rules.
  const month = new Date(review.createdAt).toLocaleDateString(`${i18n.language}-MA`, {
    month: 'long',
    year: 'numeric',
  })
  return (
    <li className={styles.review}>
      <div className={styles.author}>
        <bdi>{review.author.name}</bdi>
        <time dateTime={review.createdAt}>{month}</time>
      </div>
      <div className={styles.opinion}>
        <Stars rating={review.rating} />
        <p dir="auto">{review.comment}</p>
      </div>
    </li>
  )
}
