import { type Selectable, sql } from 'kysely'
import { newId } from '@shared/ids'
import type { Review, User } from '@shared/models'
import { can } from '@shared/roles'
import { fold } from '@shared/text'
import type { Change, Entry } from '../activity/change'
import type { RecordKind } from '../activity/records'
import { readProduct } from '../catalog/product-queries'
import { allOf, type Condition, containsKeyword } from '../platform/database/search'
import { type Db, flag, type Tables } from '../platform/database/tables'
import { idFilter, numberFilter, recordFilters, yesNoFilter } from '../platform/lists/filters'
import type { List } from '../platform/lists/list'
import { forbidden, InvalidFields, notFound } from '../platform/refusal'

export type ReviewText = Pick<Review, 'rating' | 'comment'>

const isOfProductOnSale: Condition = sql`exists (
  select 1 from products where products.id = reviews."productId" and "isDeleted" = 0 and status = 'active')`

const isHidden: Condition = sql`"isHidden" = 1`
const isShown: Condition = sql`"isHidden" = 0`

export const reviewList: List<'reviews'> = {
  table: 'reviews',
  subject: 'review',
  search: (keyword) => containsKeyword('commentKey', keyword),
  sorts: { rating: 'rating' },
  filters: {
    ...recordFilters,
    rating: numberFilter('rating'),
    productId: idFilter('productId'),
    authorId: idFilter('authorId'),
    isHidden: yesNoFilter(isHidden),
  },
}

export const reviewsVisibleTo = (viewer: User | null): Condition[] =>
  can(viewer?.role, 'hideReviews') ? [] : [isShown, isOfProductOnSale]

export async function toReviews(db: Db, rows: Selectable<Tables['reviews']>[]): Promise<Review[]> {
  if (rows.length === 0) return []
  const names = await db
    .selectFrom('reviews')
    .innerJoin('users', 'users.id', 'reviews.authorId')
    .innerJoin('products', 'products.id', 'reviews.productId')
    .select(['reviews.id', 'users.name', 'products.title'])
    .where(
      'reviews.id',
      'in',
      rows.map((row) => row.id),
    )
    .execute()
  const namesOf = new Map(names.map((row) => [row.id, row]))
  return rows.map(({ id, productId, authorId, rating, comment, createdAt, updatedAt, ...row }) => ({
    id,
    productId,
    productTitle: namesOf.get(id)?.title ?? '',
    author: { id: authorId, name: namesOf.get(id)?.name ?? '' },
    rating,
    comment,
    isHidden: row.isHidden === 1,
    createdAt,
    updatedAt,
  }))
}

export async function newestReviews(db: Db, productId: string): Promise<Review[]> {
  const rows = await db
    .selectFrom('reviews')
    .selectAll()
    .where('productId', '=', productId)
    .where(isShown)
    .orderBy('createdAt', 'desc')
    .orderBy('seq', 'desc')
    .limit(20)
    .execute()
  return toReviews(db, rows)
}

export async function readReview(db: Db, id: string, where: Condition[] = []): Promise<Review> {
  const rows = await db.selectFrom('reviews').selectAll().where('id', '=', id).where(allOf(where)).execute()
  const [review] = await toReviews(db, rows)
  if (!review) throw notFound('review', id)
  return review
}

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
