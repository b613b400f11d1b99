/** Products change set by set. One edit, a pasted column, a bulk action and an undo all end here. */
import type { ProductFields, StockReason } from '@shared/models'
import type { Change } from '../activity/change'
import { entryOf, type Revised, type State } from '../activity/records'
import { bulkLoad } from '../platform/database/bulk-load'
import { groupBy } from '../platform/database/rows'
import { insertSet, isAnyOf, readSet, updateSet } from '../platform/database/sets'
import { type Db, flag } from '../platform/database/tables'
import { recordMovements } from '../stock/movements'
import {
  columnsEditedBy,
  columnsFollowing,
  fieldColumns,
  plainColumns,
  productColumns,
  productFieldsOf,
} from './product-rows'

export type ProductState = State<ProductFields>
export type ProductRevision = Revised<ProductFields>

export const blankDraft: ProductFields = {
  title: '',
  description: '',
  status: 'draft',
  priceCentimes: 0,
  compareAtCentimes: null,
  costCentimes: null,
  vatRate: null,
  quantity: 0,
  sku: null,
  barcode: null,
  categoryId: null,
  brandId: null,
  subCategoryIds: [],
  colors: [],
  pictures: [],
}

/** Finds deleted products too. */
export async function loadProducts(db: Db, ids: string[]): Promise<Map<string, ProductState>> {
  const rows = await readSet(db, 'products', ['id', 'isDeleted', ...fieldColumns], { key: 'id', values: ids })
  // On Node 20, a spread that gains a field costs more than reading the row did.
  return new Map(
    rows.map((row) => [row.id, Object.assign(productFieldsOf(row), { isDeleted: row.isDeleted === 1 })]),
  )
}

function insertRows({ tx, now }: Change, revisions: ProductRevision[]): Promise<void> {
  const rows = revisions.map(({ id, after }) => ({
    ...productColumns(after),
    id,
    quantity: after.quantity,
    isDeleted: flag(false),
    createdAt: now,
    updatedAt: now,
  }))
  return insertSet(tx, 'products', rows)
}

async function updateRows({ tx, now }: Change, revisions: ProductRevision[]): Promise<void> {
  // The unique index judges row by row, so every SKU is given up before any is taken.
  const renamed = revisions.filter(({ changed }) => changed.includes('sku'))
  const withoutSku = renamed.map(({ id }) => ({ id, skuKey: '' }))
  await updateSet(tx, 'products', ['skuKey'], withoutSku)
  const deletionsFirst = revisions.toSorted((a, b) => flag(b.after.isDeleted) - flag(a.after.isDeleted))

  for (const alike of groupBy(
    deletionsFirst,
    ({ after, changed }) => `${after.isDeleted} ${changed.join()}`,
  ).values()) {
    const columns = columnsFollowing(alike[0]?.changed ?? [])
    // Folding a description is dearer than all the rest of a price change.
    const columnsOf = columns.includes('searchText') ? productColumns : plainColumns
    const rows = alike.map(({ id, after }) =>
      Object.assign(columnsOf(after), {
        id,
        quantity: after.quantity,
        isDeleted: flag(after.isDeleted),
        updatedAt: now,
      }),
    )
    await updateSet(tx, 'products', [...columns, 'updatedAt'], rows)
  }
}

async function mirrorSubCategories(tx: Db, revisions: ProductRevision[]): Promise<void> {
  const ids = revisions
    .filter(({ changed }) => changed.includes('subCategoryIds') || changed.includes('isDeleted'))
    .map(({ id }) => id)
  if (ids.length === 0) return
  const rows = await readSet(tx, 'products', ['seq', 'isDeleted', 'subCategoryIds'], {
    key: 'id',
    values: ids,
  })
  const seqs = rows.map(({ seq }) => seq)
  await tx.deleteFrom('productSubCategories').where(isAnyOf('productSeq', seqs)).execute()
  const links = rows
    .filter(({ isDeleted }) => !isDeleted)
    .flatMap(({ seq, subCategoryIds }) =>
      (JSON.parse(subCategoryIds) as string[]).map((subCategoryId) => ({ subCategoryId, productSeq: seq })),
    )
  await insertSet(tx, 'productSubCategories', links)
}

/** Stores revisions that `checkProducts` has passed, with their stock movements and their history. */
export async function storeProducts(
  change: Change,
  revisions: ProductRevision[],
  stockReason: StockReason = 'adjustment',
): Promise<void> {
  const edits = revisions.filter(({ before }) => before)
  const creations = revisions.filter(({ before }) => !before)
  const load = async (): Promise<void> => {
    await updateRows(change, edits)
    await insertRows(change, creations)
  }
  await bulkLoad(change.tx, 'products', revisions.length, load, { onlyColumns: columnsEditedBy(revisions) })
  await mirrorSubCategories(change.tx, revisions)

  const movements = revisions
    .filter(({ before, after }) => after.quantity !== (before?.quantity ?? 0))
    .map(({ id, before, after }) => ({
      productId: id,
      delta: after.quantity - (before?.quantity ?? 0),
      reason: before ? stockReason : ('initial' as const),
    }))
  await recordMovements(change, movements)
  for (const revision of revisions) {
    change.entries.push(entryOf(change, 'product', revision.after.title, revision))
  }
}
