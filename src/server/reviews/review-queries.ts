import { type Selectable, sql } from 'kysely'
import type { Review, User } from '@shared/models'
import { can } from '@shared/roles'
import { allOf, type Condition, containsKeyword } from '../platform/database/search'
import type { Db, Tables } from '../platform/database/tables'
import { idFilter, numberFilter, recordFilters, yesNoFilter } from '../platform/lists/filters'
import type { List } from '../platform/lists/list'
import { notFound } from '../platform/refusal'

const isOfProductOnSale: Condition = sql`exists (
  select 1 from products where products.id = reviews."productId" and "isDeleted" = 0 and status = 'active')`

const isHidden: Condition = sql`"isHidden" = 1`
export const isShown: Condition = sql`"isHidden" = 0`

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
