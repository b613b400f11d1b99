import { sql } from 'kysely'
import { limits } from '@shared/limits'
import { type Named, type Product, type ProductFields, productStatuses, type User } from '@shared/models'
import { can } from '@shared/roles'
import { fold, wordsOf } from '@shared/text'
import { prepared, type Slots } from '../platform/database/prepared'
import { type Condition, matchesKeyword } from '../platform/database/search'
import { isAnyOf } from '../platform/database/sets'
import type { Db } from '../platform/database/tables'
import { projectionOf } from '../platform/lists/fields'
import {
  choiceFilter,
  idFilter,
  moneyFilter,
  numberFilter,
  recordFilters,
  textFilter,
} from '../platform/lists/filters'
import { type List, notDeleted } from '../platform/lists/list'
import { notFound } from '../platform/refusal'
import { writeProductReferences } from '../wire/answers'
import { productFieldsOf, type ProductRow } from './product-rows'

export const productList: List<'products'> = {
  table: 'products',
  subject: 'product',
  always: notDeleted,
  selectionMax: limits.productSelectionMax,
  search: (keyword, db) => matchesKeyword(db, 'products', keyword),
  sorts: {
    title: 'titleKey',
    sku: 'skuKey',
    priceCentimes: 'priceCentimes',
    quantity: 'quantity',
    sold: 'sold',
    ratingAverage: 'ratingAverage',
    ratingCount: 'ratingCount',
    status: 'status',
    updatedAt: 'updatedAt',
  },
  filters: {
    ...recordFilters,
    categoryId: idFilter('categoryId'),
    brandId: idFilter('brandId'),
    subCategoryIds: (request) =>
      sql`seq in (select "productSeq" from "productSubCategories" where ${idFilter('subCategoryId')(request)})`,
    status: choiceFilter('status', productStatuses),
    title: textFilter('titleKey', fold),
    sku: textFilter('skuKey', fold),
    skuWords: textFilter('skuWords', wordsOf),
    titleWords: textFilter('titleWords', wordsOf),
    barcode: textFilter('barcode'),
    priceCentimes: moneyFilter('priceCentimes'),
    compareAtCentimes: moneyFilter('compareAtCentimes'),
    quantity: numberFilter('quantity'),
    sold: numberFilter('sold'),
    ratingAverage: numberFilter('ratingAverage'),
    ratingCount: numberFilter('ratingCount'),
  },
}

/** Drafts and archived products exist for staff alone. */
export const productsVisibleTo = (viewer: User | null): Condition[] =>
  can(viewer?.role, 'enterOffice') ? [] : [sql`status = 'active'`]

type Filing = Record<'categories' | 'brands' | 'subCategories', string[]>

type Filed = Pick<ProductFields, 'categoryId' | 'brandId'> & { subCategoryIds?: string[] }

const filingNames = prepared((db, ids: Slots<Filing>) => {
  const namesIn = (table: keyof Filing) =>
    db.selectFrom(table).select(['id', 'name']).where(isAnyOf('id', ids[table]))
  return namesIn('categories').unionAll(namesIn('brands')).unionAll(namesIn('subCategories'))
})

/** The categories, brands and sub-categories that the products are filed under, by id. */
async function namesOf(db: Db, products: Filed[]): Promise<Map<string | null, Named>> {
  const filing: Filing = { categories: [], brands: [], subCategories: [] }
  for (const { categoryId, brandId, subCategoryIds = [] } of products) {
    if (categoryId) filing.categories.push(categoryId)
    if (brandId) filing.brands.push(brandId)
    filing.subCategories.push(...subCategoryIds)
  }
  return new Map((await filingNames(db, filing)).map((named) => [named.id, named]))
}

export const productProjection = projectionOf({
  table: 'products',
  subject: 'product',
  plainColumns: [
    'createdAt',
    'updatedAt',
    'title',
    'description',
    'status',
    'sku',
    'barcode',
    'priceCentimes',
    'compareAtCentimes',
    'vatRate',
    'quantity',
    'sold',
    'ratingCount',
  ],
  referenceColumns: ['id', 'categoryId', 'brandId'],
  async referenceWriter(db, rows) {
    const names = await namesOf(db, rows)
    return ({ id, categoryId, brandId }) =>
      writeProductReferences(id, names.get(categoryId), names.get(brandId))
  },
})

export async function toProducts(db: Db, rows: ProductRow[]): Promise<Product[]> {
  const loaded = rows.map((row) => ({ row, fields: productFieldsOf(row) }))
  const names = await namesOf(
    db,
    loaded.map(({ fields }) => fields),
  )
  // A spread followed by more keys is many times slower, which an export feels.
  return loaded.map(({ row, fields }) =>
    Object.assign(fields, {
      id: row.id,
      createdAt: row.createdAt,
      updatedAt: row.updatedAt,
      category: names.get(row.categoryId) ?? null,
      brand: names.get(row.brandId) ?? null,
      subCategories: fields.subCategoryIds.flatMap((id) => names.get(id) ?? []),
      sold: row.sold,
      ratingAverage: row.ratingCount > 0 ? row.ratingAverage : null,
      ratingCount: row.ratingCount,
    }),
  )
}

const liveProducts = prepared((db, { ids }: Slots<{ ids: string[] }>) =>
  db.selectFrom('products').selectAll().where(isAnyOf('id', ids)).where(notDeleted),
)

/** Those of the products that the viewer may see, in the order asked for. */
export async function findProducts(db: Db, ids: string[], viewer: User | null): Promise<Product[]> {
  if (ids.length === 0) return []
  const seesAll = can(viewer?.role, 'enterOffice')
  const rows = (await liveProducts(db, { ids })).filter(({ status }) => seesAll || status === 'active')
  const products = await toProducts(db, rows)
  return products.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id))
}

export async function readProduct(db: Db, id: string, viewer: User | null): Promise<Product> {
  const [product] = await findProducts(db, [id], viewer)
  if (!product) throw notFound('product', id)
  return product
}
