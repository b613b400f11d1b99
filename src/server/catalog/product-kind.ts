/** Products change set by set. One edit, a pasted column, a bulk action and an undo all end here. */
import { groupBy } from '@shared/group-by'
import type { ProductFields, StockReason } from '@shared/models'
import type { Change } from '../activity/change'
import { entryOf, type Revised, type State } from '../activity/records'
import { bulkLoad } from '../platform/database/bulk-load'
import { insertSet, isAnyOf, readSet, updateSet } from '../platform/database/sets'
import { type Db, flag } from '../platform/database/tables'
import { recordMovements } from '../stock/movements'
import {
  columnsEditedBy,
  columnsFollowing,
  fieldColumns,
  productColumns,
  productFieldsOf,
  type ProductRow,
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
  const products = new Map<string, ProductState>()
  // On Node 20, a spread that gains a field costs more than reading the row did.
  for (const row of rows)
    products.set(row.id, Object.assign(productFieldsOf(row), { isDeleted: row.isDeleted === 1 }))
  return products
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

/** Works out these columns alone: folding a description is dearer than all the rest of a price change. */
function cellsOf(product: ProductState, columns: (keyof ProductRow)[]): Partial<ProductRow> {
  const { quantity, isDeleted } = product
  if (columns.includes('searchText'))
    return { ...productColumns(product), quantity, isDeleted: flag(isDeleted) }
  const cells: Record<string, unknown> = {}
  for (const column of columns) {
    const value = product[column as keyof ProductState]
    if (typeof value === 'boolean') cells[column] = flag(value)
    else cells[column] = Array.isArray(value) ? JSON.stringify(value) : value
  }
  return cells
}

async function updateRows({ tx, now }: Change, revisions: ProductRevision[]): Promise<void> {
  // The unique index judges row by row, so every SKU is given up before any is taken.
  const renamed = revisions.filter(({ changed }) => changed.includes('sku'))
  const withoutSku = renamed.map(({ id }) => ({ id, skuKey: '' }))
  await updateSet(tx, 'products', ['skuKey'], withoutSku)

  const groups = groupBy(revisions, ({ after, changed }) => `${after.isDeleted} ${changed.join()}`)
  const deletionsFirst = [...groups.values()].toSorted(
    ([a], [b]) => Number(b?.after.isDeleted) - Number(a?.after.isDeleted),
  )
  for (const alike of deletionsFirst) {
    const columns = columnsFollowing(alike[0]?.changed ?? [])
    const rows = alike.map(({ id, after }) => Object.assign(cellsOf(after, columns), { id, updatedAt: now }))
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
