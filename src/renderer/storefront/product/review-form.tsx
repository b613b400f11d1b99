import { useTranslation } from 'react-i18next'
import { useNavigate } from 'react-router-dom'
import { limits } from '@shared/limits'
import type { Review, User } from '@shared/models'
import { required } from '../forms/checks'
import { ErrorText, LongField } from '../forms/field'
import forms from '../forms/form.module.css'
import { Submit } from '../forms/submit'
import { forgetDraft, useForm } from '../forms/use-form'
import { loginPath, productPath } from '../paths'
import { productQuery, queryClient } from '../queries'
import { refusesField } from '../session/failures'
import { isRefusal, shopper } from '../session/session'
import controls from '../ui/controls.module.css'
import { Icon } from '../ui/icon'
import { toasts } from '../ui/toasts'
import styles from './review-form.module.css'

const ratings = [1, 2, 3, 4, 5]

export const loginToReviewPath = (productId: string): string => loginPath(`${productPath(productId)}#reviews`)

/** Reads a product's reviews afresh, and its rating with them. */
export async function refreshReviews(productId: string): Promise<void> {
  await Promise.all([
    queryClient.invalidateQueries({ queryKey: ['reviews', productId] }),
    queryClient.invalidateQueries(productQuery(productId)),
    queryClient.invalidateQueries({ queryKey: ['products'], refetchType: 'none' }),
  ])
}

interface ReviewFormProps {
  user: User
  productId: string
  /** The review to change, in place of writing a new one. */
  review?: Review
  onClose: () => void
}

export function ReviewForm({ user, productId, review, onClose }: ReviewFormProps) {
  const { t } = useTranslation('shopper')
  const navigate = useNavigate()
  const draftKey = `review ${user.id} ${productId}`

  function close(): void {
    forgetDraft(draftKey)
    onClose()
  }

  const form = useForm({
    draftKey,
    initial: { rating: String(review?.rating ?? ''), comment: review?.comment ?? '' },
    check: ({ rating, comment }) => [
      required('rating', rating, t('review.ratingRequired')),
      required('comment', comment, t('review.commentRequired')),
    ],
    async send({ rating, comment }) {
      const text = { rating: Number(rating), comment }
      try {
        await (review ? shopper.reviews.edit(review.id, text) : shopper.reviews.add(productId, text))
      } catch (error) {
        if (isRefusal(error, 'signed-out')) await navigate(loginToReviewPath(productId))
        throw error
      }
      await refreshReviews(productId)
      close()
      toasts().success(t(review ? 'review.updated' : 'review.added'), { id: 'review' })
    },
    explain: (error) => refusesField(error, 'product') && { message: t('review.already') },
  })
  const chosen = Number(form.values.rating)

  return (
    <form className={`${forms.panel} ${forms.wide}`} {...form.props}>
      <h3>{t(review ? 'review.yours' : 'review.write')}</h3>
      <fieldset className={forms.group}>
        <legend className={forms.legend}>{t('review.rating')}</legend>
        <div className={styles.stars}>
          {ratings.map((rating) => (
            <span key={rating} className={styles.star} data-filled={rating <= chosen}>
              <input
                type="radio"
                name="rating"
                className={forms.coveringRadio}
                aria-label={t('review.outOfFive', { rating })}
                checked={rating === chosen}
                onChange={() => form.set('rating', String(rating))}
              />
              <Icon name="star" />
            </span>
          ))}
        </div>
        <ErrorText>{form.errorOf('rating')}</ErrorText>
      </fieldset>
      <LongField label={t('review.comment')} rows={3} maxLength={limits.noteMax} {...form.field('comment')} />
      <Submit label={t(review ? 'save' : 'review.submit')} {...form.status}>
        {review && (
          <button type="button" className={controls.secondary} onClick={close}>
            {t('cancel')}
          </button>
        )}
      </Submit>
    </form>
  )
}
