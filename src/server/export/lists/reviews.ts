import { shopClock } from '@shared/calendar'
import type { Review } from '@shared/models'
import { reviewList, reviewsVisibleTo, toReviews } from '../../reviews/review-queries'
import { writeReview } from '../../wire/answers'
import type { ExportedList } from '../exported-list'

export const reviews: ExportedList<'reviews', Review> = {
  list: reviewList,
  where: reviewsVisibleTo,
  load: toReviews,
  toWire: writeReview,
  columns: ({ words }) => [
    { id: 'rating', heading: 'rating', kind: 'number', value: (review) => review.rating },
    { id: 'comment', heading: 'comment', kind: 'text', width: 60, value: (review) => review.comment },
    { id: 'product', heading: 'product', kind: 'text', width: 40, value: (review) => review.productTitle },
    { id: 'author', heading: 'customer', kind: 'text', value: ({ author }) => author.name },
    { id: 'createdAt', heading: 'date', kind: 'time', value: (review) => shopClock(review.createdAt) },
    {
      id: 'status',
      heading: 'status',
      kind: 'text',
      width: 12,
      value: ({ isHidden }) => (isHidden ? words.hidden : words.shown),
    },
  ],
}
