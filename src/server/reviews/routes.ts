import type { z } from 'zod'
import { newReview, review, reviewSelectionAction, reviewText } from '@shared/contract/catalog'
import { bulkAnswer, createdOf, idParams, nothing, oneOf } from '@shared/contract/common'
import { bulkAnswerOf, commit } from '../activity/commit'
import { editRecord } from '../activity/records'
import type { Api, Call } from '../platform/http/api'
import { hasValue, type Listing, listRoute } from '../platform/lists/route'
import { selectedIds } from '../platform/lists/selection'
import { InvalidFields } from '../platform/refusal'
import { asOne, writeReview } from '../wire/answers'
import { readReview, reviewList, reviewsVisibleTo, toReviews } from './review-queries'
import { addReview, editReview, removeReview, reviewKind } from './reviews'

const params = idParams('Review')

const reviews: Listing<'anyone', 'reviews'> = {
  summary: 'List reviews',
  access: 'anyone',
  list: reviewList,
  item: review,
  where: ({ caller }) => reviewsVisibleTo(caller),
  write: async (db, rows) => (await toReviews(db, rows)).map(writeReview),
}

function publish(call: Call<'shop', unknown, z.infer<typeof reviewText>>, productId: string) {
  const { title: comment, ratings: rating, user } = call.body
  if (user && user !== call.caller.id) {
    throw new InvalidFields({ path: 'user', value: user, message: 'You can write a review only as yourself' })
  }
  return commit(call, { action: 'review.create' }, async (change) => ({
    data: writeReview(await addReview(change, call.caller, productId, { comment, rating })),
  }))
}

export function reviewRoutes(api: Api): void {
  listRoute(api, '/review', reviews)

  listRoute(api, '/products/:id/reviews', {
    ...reviews,
    summary: "List a product's reviews",
    params: idParams('Product'),
    where: (call) => [hasValue('productId', call.params.id), ...reviewsVisibleTo(call.caller)],
  })

  api.route(
    'GET /review/:id',
    { summary: 'Read a review', access: 'anyone', params, answer: oneOf(review) },
    async ({ shop, caller, params: { id } }) =>
      asOne(writeReview(await readReview(shop.database.read, id, reviewsVisibleTo(caller)))),
  )

  api.route(
    'POST /review/selection',
    {
      summary: 'Hide the selected reviews, or show them again',
      access: 'hideReviews',
      body: reviewSelectionAction,
      answer: bulkAnswer,
    },
    (call) =>
      commit(call, { action: `review.${call.body.action}` }, async (change) => {
        const set = { isHidden: call.body.action === 'hide' }
        for (const id of await selectedIds(change.tx, reviewList, call.body.selection)) {
          await editRecord(change, reviewKind, { id, set })
        }
        return bulkAnswerOf(change)
      }),
  )

  const publishing = {
    summary: 'Review a product, once',
    access: 'shop',
    status: 201,
    answer: createdOf(review),
  } as const
  api.route('POST /review', { ...publishing, body: newReview }, (call) => publish(call, call.body.product))
  api.route(
    'POST /products/:id/reviews',
    { ...publishing, params: idParams('Product'), body: reviewText },
    (call) => publish(call, call.params.id),
  )

  api.route(
    'PUT /review/:id',
    {
      summary: 'Edit your review',
      access: 'shop',
      params,
      body: reviewText.partial(),
      answer: oneOf(review),
    },
    (call) =>
      commit(call, { action: 'review.update' }, async (change) => {
        const text = { comment: call.body.title, rating: call.body.ratings }
        return asOne(writeReview(await editReview(change, call.caller, call.params.id, text)))
      }),
  )

  api.route(
    'DELETE /review/:id',
    {
      summary: 'Delete a review. A shopper may delete only their own',
      access: 'removeReviews',
      params,
      answer: nothing,
    },
    (call) =>
      commit(call, { action: 'review.delete' }, (change) =>
        removeReview(change, call.caller, call.params.id),
      ),
  )
}
