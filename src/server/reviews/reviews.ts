import { sql } from 'kysely'
import { newId } from '@shared/ids'
import type { Review, User } from '@shared/models'
import { can } from '@shared/roles'
import { fold } from '@shared/text'
import type { Change, Entry } from '../activity/change'
import type { RecordKind } from '../activity/records'
import { readProduct } from '../catalog/product-queries'
import { type Db, flag } from '../platform/database/tables'
import { forbidden, InvalidFields } from '../platform/refusal'
import { isShown, readReview, reviewsVisibleTo } from './review-queries'

export type ReviewText = Pick<Review, 'rating' | 'comment'>

export async function refreshRating(tx: Db, productId: string): Promise<void> {
  const reviews = tx.selectFrom('reviews').where('productId', '=', productId).where(isShown)
  await tx
    .updateTable('products')
    .set({
      ratingAverage: reviews.select(sql<number>`coalesce(avg(rating), 0)`.as('average')),
      ratingCount: reviews.select(sql<number>`count(*)`.as('count')),
    })
    .where('id', '=', productId)
    .execute()
}

/** What a shopper writes is theirs, so staff can see that it changed but cannot undo it. */
function record(change: Change, review: Review, entry: Pick<Entry, 'kind' | 'before' | 'after'>): void {
  const label = reviewKind.label(review)
  change.entries.push({ ...entry, entity: 'review', recordId: review.id, label, isUndoable: false })
}

export async function addReview(
  change: Change,
  author: User,
  productId: string,
  text: ReviewText,
): Promise<Review> {
  const { tx, now } = change
  await readProduct(tx, productId, author)
  const id = newId()
  const { numInsertedOrUpdatedRows } = await tx
    .insertInto('reviews')
    .values({
      ...text,
      commentKey: fold(text.comment),
      id,
      productId,
      authorId: author.id,
      createdAt: now,
      updatedAt: now,
    })
    .onConflict((clash) => clash.columns(['productId', 'authorId']).doNothing())
    .executeTakeFirstOrThrow()
  if (!numInsertedOrUpdatedRows) {
    throw new InvalidFields({
      path: 'product',
      value: productId,
      message: 'you Already Created a review before',
    })
  }
  await refreshRating(tx, productId)
  const review = await readReview(tx, id)
  record(change, review, { kind: 'create', before: {}, after: { rating: review.rating } })
  return review
}

export async function editReview(
  change: Change,
  author: User,
  id: string,
  text: Partial<ReviewText>,
): Promise<Review> {
  const { tx, now } = change
  const review = await readReview(tx, id)
  if (review.author.id !== author.id) throw forbidden('You can change only your own review')
  await tx
    .updateTable('reviews')
    .set({ ...text, commentKey: text.comment && fold(text.comment), updatedAt: now })
    .where('id', '=', id)
    .execute()
  await refreshRating(tx, review.productId)
  const edited = await readReview(tx, id)
  record(change, edited, {
    kind: 'update',
    before: { rating: review.rating },
    after: { rating: edited.rating },
  })
  return edited
}

export async function removeReview(change: Change, caller: User, id: string): Promise<void> {
  const { tx } = change
  // A hidden review is not its author's to delete, or they could simply write it again.
  const review = await readReview(tx, id, reviewsVisibleTo(caller))
  if (review.author.id !== caller.id && !can(caller.role, 'manageCatalog'))
    throw forbidden('You can delete only your own review')
  await tx.deleteFrom('reviews').where('id', '=', id).execute()
  await refreshRating(tx, review.productId)
  record(change, review, { kind: 'delete', before: {}, after: {} })
}

/** All that staff change of a review is whether it shows. */
export const reviewKind: RecordKind<Pick<Review, 'isHidden' | 'comment'>> = {
  entity: 'review',
  noun: 'review',
  label: (review) => review.comment.slice(0, 60),

  async load(db, id) {
    const row = await db.selectFrom('reviews').selectAll().where('id', '=', id).executeTakeFirst()
    return row && { comment: row.comment, isHidden: row.isHidden === 1, isDeleted: false }
  },

  async save({ tx }, { id, after }) {
    const { productId } = await tx
      .updateTable('reviews')
      .set({ isHidden: flag(after.isHidden) })
      .where('id', '=', id)
      .returning('productId')
      .executeTakeFirstOrThrow()
    await refreshRating(tx, productId)
  },
}
