import { EyeInvisibleOutlined, EyeOutlined } from '@ant-design/icons'
import { useQuery } from '@tanstack/react-query'
import { Button } from 'antd'
import { useTranslation } from 'react-i18next'
import { Link, useParams } from 'react-router-dom'
import { formatShopTime } from '@shared/calendar'
import type { Review } from '@shared/models'
import { useLanguage } from '@renderer/locales/use-language'
import { api } from '../api'
import { keys } from '../data/query-keys'
import { RecordDrawer } from '../record-form/record-drawer'
import { reviewsPath, Stars, VisibilityPill } from './review-facts'
import styles from './reviews.module.css'
import { toggled, useSetHidden } from './use-set-hidden'

export function ReviewDrawer() {
  const { t } = useTranslation('reviews')
  const { id = '' } = useParams()
  const review = useQuery({
    queryKey: keys.one('reviews', id),
    queryFn: ({ signal }) => api.reviews.get(id, signal),
  })
  const title = review.data ? t('title', { name: review.data.author.name }) : t('untitled')
  return (
    <RecordDrawer record={review} title={title} listPath={reviewsPath} width={480}>
      {(loaded) => <WholeReview review={loaded} />}
    </RecordDrawer>
  )
}

function WholeReview({ review }: { review: Review }) {
  const { t } = useTranslation('reviews')
  const language = useLanguage()
  const setHidden = useSetHidden()
  const { productId, productTitle, rating, comment, createdAt, isHidden } = review
  return (
    <div className={styles.review}>
      <Link to={`/admin/editproduct/${productId}`}>
        <bdi>{productTitle}</bdi>
      </Link>
      <div className={styles.facts}>
        <Stars rating={rating} />
        <time dateTime={createdAt}>{formatShopTime(createdAt, language)}</time>
        <VisibilityPill isHidden={isHidden} />
      </div>
      <blockquote dir="auto">{comment}</blockquote>
      <p>{t('hiddenMeans')}</p>
      <Button
        icon={isHidden ? <EyeOutlined aria-hidden /> : <EyeInvisibleOutlined aria-hidden />}
        loading={setHidden.isPending}
        onClick={() => setHidden.mutate(toggled(review))}
      >
        {t(isHidden ? 'show' : 'hide')}
      </Button>
    </div>
  )
}
