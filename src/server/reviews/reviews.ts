import { type Selectable, sql } from 'kysely'
import { newId } from '@shared/ids'
import type { Review, User } from '@shared/models'
import { can } from '@shared/roles'
import type { Change } from '../activity/change'
import { readProduct } from '../catalog/product-queries'
import type { Condition } from '../platform/database/search'
import type { Db, Tables } from '../platform/database/tables'
import { idFilter, numberFilter, recordFilters } from '../platform/lists/filters'
import type { List } from '../platform/lists/list'
import { forbidden, InvalidFields, notFound } from '../platform/refusal'

export type ReviewText = Pick<Review, 'rating' | 'comment'>

const isOfProductOnSale: Condition = sql`exists (
  select 1 from products where products.id = reviews."productId" and "isDeleted" = 0 and status = 'active')`

export const reviewList: List<'reviews'> = {
  table: 'reviews',
  subject: 'review',
  sorts: { rating: 'rating' },
  filters: {
    ...recordFilters,
    rating: numberFilter('rating'),
    productId: idFilter('productId'),
    authorId: idFilter('authorId'),
  },
}

export const reviewsVisibleTo = (viewer: User | null): Condition[] =>
  can(viewer?.role, 'enterOffice') ? [] : [isOfProductOnSale]

export async function toReviews(db: Db, rows: Selectable<Tables['reviews']>[]): Promise<Review[]> {
  if (rows.length === 0) return []
  const authors = await db
    .selectFrom('users')
    .select(['id', 'name'])
    .where(
      'id',
      'in',
      rows.map((row) => row.authorId),
    )
    .execute()
  const names = new Map(authors.map((author) => [author.id, author.name]))
  return rows.map(({ id, productId, authorId, rating, comment, createdAt, updatedAt }) => ({
    id,
    productId,
    author: { id: authorId, name: names.get(authorId) ?? '' },
    rating,
    comment,
    createdAt,
    updatedAt,
  }))
}

export async function newestReviews(db: Db, productId: string): Promise<Review[]> {
  const rows = await db
    .selectFrom('reviews')
    .selectAll()
    .where('productId', '=', productId)
    .orderBy('createdAt', 'desc')
    .orderBy('seq', 'desc')
    .limit(20)
    .execute()
  return toReviews(db, rows)
}

export async function readReview(db: Db, id: string): Promise<Review> {
  const [review] = await toReviews(
    db,
    await db.selectFrom('reviews').selectAll().where('id', '=', id).execute(),
  )
  if (!review) throw notFound('review', id)
  return review
}

async function refreshRating(tx: Db, productId: string): Promise<void> {
  const reviews = tx.selectFrom('reviews').where('productId', '=', productId)
  await tx
    .updateTable('products')
    .set({
      ratingAverage: reviews.select(sql<number>`coalesce(avg(rating), 0)`.as('average')),
      ratingCount: reviews.select(sql<number>`count(*)`.as('count')),
    })
    .where('id', '=', productId)
    .execute()
}

export async function addReview(
  { tx, now }: Change,
  author: User,
  productId: string,
  text: ReviewText,
): Promise<Review> {
  await readProduct(tx, productId, author)
  const id = newId()
  const { numInsertedOrUpdatedRows } = await tx
    .insertInto('reviews')
    .values({ ...text, id, productId, authorId: author.id, createdAt: now, updatedAt: now })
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
  return readReview(tx, id)
}

export async function editReview(
  { tx, now }: Change,
  author: User,
  id: string,
  text: Partial<ReviewText>,
): Promise<Review> {
  const review = await readReview(tx, id)
  if (review.author.id !== author.id) throw forbidden('You can change only your own review')
  await tx
    .updateTable('reviews')
    .set({ ...text, updatedAt: now })
    .where('id', '=', id)
    .execute()
  await refreshRating(tx, review.productId)
  return readReview(tx, id)
}

export async function removeReview({ tx }: Change, caller: User, id: string): Promise<void> {
  const review = await readReview(tx, id)
  if (review.author.id !== caller.id && !can(caller.role, 'manageCatalog'))
    throw forbidden('You can delete only your own review')
  await tx.deleteFrom('reviews').where('id', '=', id).execute()
  await refreshRating(tx, review.productId)
}
