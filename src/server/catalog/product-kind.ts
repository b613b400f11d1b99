import { wireName } from '@shared/contract/field-names'
import { limits } from '@shared/limits'
import type { ProductFields } from '@shared/models'
import { canEditProductField } from '@shared/roles'
import { fold } from '@shared/text'
import type { Change } from '../activity/change'
import { changedFields, needsCheck, type RecordKind, type Revision, stampOf } from '../activity/records'
import { insertMany } from '../platform/database/rows'
import type { Db } from '../platform/database/tables'
import { notDeleted } from '../platform/lists/list'
import { checkPicturesExist } from '../platform/pictures/store'
import { forbidden, InvalidFields, Refusal } from '../platform/refusal'
import { moveStock } from '../stock/movements'
import { productColumns, productFieldsOf } from './product-rows'
import { checkGroupExists, checkSubCategoriesBelong } from './references'

export const blankDraft: ProductFields = {
  title: '',
  description: '',
  status: 'draft',
  priceCentimes: 0,
  compareAtCentimes: null,
  costCentimes: null,
  quantity: 0,
  sku: null,
  barcode: null,
  categoryId: null,
  brandId: null,
  subCategoryIds: [],
  colors: [],
  pictures: [],
}

function checkRights({ actor }: Change, { before, after }: Revision<ProductFields>): void {
  if (!actor) return
  const previous = before ?? { ...blankDraft, isDeleted: false }
  for (const field of changedFields(previous, after)) {
    if (!canEditProductField(actor.role, field as keyof ProductFields, previous.status)) {
      throw forbidden(`The ${actor.role} role may not change this product's ${wireName('product', field)}`)
    }
  }
}

async function checkSkuIsFree(db: Db, id: string, sku: string): Promise<void> {
  const other = await db
    .selectFrom('products')
    .select('title')
    .where('skuKey', '=', fold(sku))
    .where(notDeleted)
    .where('id', '!=', id)
    .executeTakeFirst()
  if (other)
    throw new Refusal('duplicate', `The SKU ${sku} already belongs to "${other.title}"`, { field: 'sku' })
}

async function checkRules(db: Db, revision: Revision<ProductFields>): Promise<void> {
  const { sku, categoryId, brandId, subCategoryIds, pictures } = revision.after
  if (pictures.length > limits.picturesMax) {
    throw new InvalidFields({
      path: 'images',
      message: `You cannot upload more than ${limits.picturesMax} image(s)`,
    })
  }
  if (sku && needsCheck(revision, 'sku')) await checkSkuIsFree(db, revision.id, sku)
  if (categoryId && needsCheck(revision, 'categoryId')) await checkGroupExists(db, 'categories', categoryId)
  if (brandId && needsCheck(revision, 'brandId')) await checkGroupExists(db, 'brands', brandId)
  if (needsCheck(revision, 'categoryId', 'subCategoryIds'))
    await checkSubCategoriesBelong(db, categoryId, subCategoryIds)
  if (needsCheck(revision, 'pictures')) await checkPicturesExist(db, 'images', pictures)
}

async function mirrorSubCategories(
  tx: Db,
  productSeq: number,
  revision: Revision<ProductFields>,
): Promise<void> {
  const { after } = revision
  if (!after.isDeleted && !needsCheck(revision, 'subCategoryIds')) return
  await tx.deleteFrom('productSubCategories').where('productSeq', '=', productSeq).execute()
  if (after.isDeleted) return
  await insertMany(
    tx,
    'productSubCategories',
    after.subCategoryIds.map((subCategoryId) => ({ subCategoryId, productSeq })),
  )
}

export const productKind: RecordKind<ProductFields> = {
  entity: 'product',
  noun: 'product',
  counts: ['quantity'],
  label: (product) => product.title,

  async load(db, id) {
    const row = await db.selectFrom('products').selectAll().where('id', '=', id).executeTakeFirst()
    return row && { ...productFieldsOf(row), isDeleted: row.isDeleted === 1 }
  },

  async save(change, revision) {
    const { tx } = change
    const { id, before, after } = revision
    checkRights(change, revision)
    await checkRules(tx, revision)

    const row = { ...productColumns(after), ...stampOf(change, revision) }
    const written = before
      ? tx.updateTable('products').set(row).where('id', '=', id).returning('seq')
      : tx
          .insertInto('products')
          .values({ ...row, id, quantity: 0, createdAt: change.now })
          .returning('seq')
    const { seq } = await written.executeTakeFirstOrThrow()
    await mirrorSubCategories(tx, seq, revision)

    const delta = after.quantity - (before?.quantity ?? 0)
    if (delta !== 0)
      await moveStock(change, { productId: id, delta, reason: before ? 'adjustment' : 'initial' })
  },
}
