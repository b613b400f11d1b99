import { useMutation, useQuery } from '@tanstack/react-query'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import { Link } from 'react-router-dom'
import type { Review, User } from '@shared/models'
import { can } from '@shared/roles'
import { isInPreview } from '../follow-preview'
import forms from '../forms/form.module.css'
import { Stars } from '../products/stars'
import { api } from '../queries'
import { sayPreview } from '../session/actions'
import { describeFailure } from '../session/failures'
import { shopper, useUser } from '../session/session'
import { Confirm } from '../ui/confirm'
import controls from '../ui/controls.module.css'
import { Loaded, Skeleton } from '../ui/loaded'
import { toasts } from '../ui/toasts'
import { loginToReviewPath, refreshReviews, ReviewForm } from './review-form'
import styles from './reviews.module.css'

/** The visitor's own part in a product's reviews: writing one, or changing the one that they wrote. */
export function OwnReview({ productId }: { productId: string }) {
  const { t } = useTranslation('shopper')
  const user = useUser()
  if (user) {
    if (can(user.role, 'shop')) return <ShoppersReview user={user} productId={productId} />
    return <div className={forms.muted}>{t('review.staff')}</div>
  }
  return (
    <div className={forms.panel}>
      <h3>{t('review.invitation')}</h3>
      {isInPreview ? (
        <button type="button" className={controls.secondary} onClick={sayPreview}>
          {t('review.write')}
        </button>
      ) : (
        <Link to={loginToReviewPath(productId)} className={controls.secondary}>
          {t('review.write')}
        </Link>
      )}
    </div>
  )
}

function ShoppersReview({ user, productId }: { user: User; productId: string }) {
  const [isEditing, setIsEditing] = useState(false)
  const own = useQuery({
    queryKey: ['reviews', productId, 'by', user.id],
    queryFn: ({ signal }) => api.reviewsOf(productId, { filters: { authorId: user.id } }, signal),
  })
  return (
    <Loaded query={own} skeleton={<Skeleton height="280px" />}>
      {({ items: [review] }) =>
        review && !isEditing ? (
          <WrittenReview review={review} onEdit={() => setIsEditing(true)} />
        ) : (
          <ReviewForm user={user} productId={productId} review={review} onClose={() => setIsEditing(false)} />
        )
      }
    </Loaded>
  )
}

function WrittenReview({ review, onEdit }: { review: Review; onEdit: () => void }) {
  const { t } = useTranslation('shopper')
  const [isAsking, setIsAsking] = useState(false)
  const remove = useMutation({
    networkMode: 'always',
    mutationFn: () => shopper.reviews.remove(review.id),
    onSuccess: () => void toasts().success(t('review.deleted'), { id: 'review' }),
    onError: (error) => void toasts().error(describeFailure(error), { id: 'review' }),
    onSettled: () => refreshReviews(review.productId),
  })
  return (
    <div className={`${forms.panel} ${forms.wide}`}>
      <h3>{t('review.yours')}</h3>
      <div className={styles.opinion}>
        <Stars rating={review.rating} />
        <p dir="auto">{review.comment}</p>
      </div>
      <div className={forms.buttons}>
        <button type="button" className={controls.secondary} onClick={onEdit}>
          {t('edit')}
        </button>
        <button type="button" className={controls.secondary} onClick={() => setIsAsking(true)}>
          {t('delete')}
        </button>
      </div>
      {isAsking && (
        <Confirm
          question={t('review.deleteQuestion')}
          action={t('delete')}
          onConfirm={() => remove.mutate()}
          onClose={() => setIsAsking(false)}
        />
      )}
    </div>
  )
}
