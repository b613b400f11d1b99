/** Each statement copies a whole set from the staged tables into the shop's. */
import { type Expression, sql } from 'kysely'
import type { StockReason } from '@shared/models'
import { fieldColumns } from '../../catalog/product-rows'
import { engineOf } from '../../platform/database/engine'
import { newProduct } from '../plan/row-change'
import {
  allColumns,
  blankColumns,
  type ChangeSet,
  filesProducts,
  type ProductColumn,
  type StagedDb,
  type Staging,
} from './stage'

export interface Stamp {
  activityId: string
  now: string
}

const historyColumns = [
  'activityId',
  'entity',
  'kind',
  'position',
  'recordId',
  'label',
  'before',
  'after',
] as const

/** Where no row fills a column, all have the same in it. */
function addedValue({ columns }: ChangeSet, column: ProductColumn | 'quantity'): Expression<unknown> {
  if (column === 'quantity') return sql.ref('delta')
  return columns.includes(column) ? sql.ref(column) : sql.lit(blankColumns[column])
}

export async function addProducts(tx: StagedDb, additions: ChangeSet, { activityId, now }: Stamp) {
  if (additions.changes.length === 0) return
  const columns = [...allColumns, 'quantity'] as const
  const values = sql.join(columns.map((column) => addedValue(additions, column)))
  await tx
    .insertInto('products')
    .columns(['id', ...columns, 'isDeleted', 'createdAt', 'updatedAt'])
    .expression(sql`select id, ${values}, 0, ${now}, ${now} from "stagedAdditions"`)
    .execute()

  // The database writes this far quicker than it could be sent it.
  const after = engineOf(tx).jsonObject(
    fieldColumns.map((name) => ({
      name,
      value: addedValue(additions, name),
      isJson: Array.isArray(newProduct[name]),
    })),
  )
  await tx
    .insertInto('activityChanges')
    .columns(historyColumns)
    .expression(
      sql`select ${activityId}, 'product', 'create', position, id, title, '{}', ${after} from "stagedAdditions"`,
    )
    .execute()
}

export async function editProducts(tx: StagedDb, edits: ChangeSet, { activityId, now }: Stamp) {
  if (edits.changes.length === 0) return
  const columns = edits.columns.map((column) => [column, sql.ref(`staged.${column}`)] as const)
  await tx
    .updateTable('products')
    .from('stagedEdits as staged')
    .set({ ...Object.fromEntries(columns), updatedAt: now })
    .$if(edits.fields.has('quantity'), (update) =>
      update.set('quantity', (row) => row('quantity', '+', row.ref('delta'))),
    )
    .whereRef('products.id', '=', 'staged.id')
    .execute()
  await tx
    .insertInto('activityChanges')
    .columns(historyColumns)
    .expression(
      sql`select ${activityId}, 'product', 'update', position, id, label, before, after from "stagedEdits"`,
    )
    .execute()
}

export async function refile(tx: StagedDb, staging: Staging): Promise<void> {
  if (staging.edits.fields.has('subCategoryIds')) {
    const refiled = tx
      .selectFrom('stagedEdits as staged')
      .innerJoin('products', 'products.id', 'staged.id')
      .select('seq')
      .where('isRefiled', '=', 1)
    await tx.deleteFrom('productSubCategories').where('productSeq', 'in', refiled).execute()
  }
  if (!filesProducts(staging)) return
  const filings = tx
    .selectFrom('stagedFilings')
    .innerJoin('products', 'products.id', 'productId')
    .select(['subCategoryId', 'seq'])
  await tx
    .insertInto('productSubCategories')
    .columns(['subCategoryId', 'productSeq'])
    .expression(filings)
    .execute()
}

export async function recordMovements(tx: StagedDb, { additions, edits }: Staging, stamp: Stamp) {
  async function record(table: 'stagedAdditions' | 'stagedEdits', reason: StockReason): Promise<void> {
    const { activityId, now } = stamp
    await tx
      .insertInto('stockMovements')
      .columns(['productId', 'delta', 'reason', 'activityId', 'createdAt'])
      .expression(
        sql`select id, delta, ${reason}, ${activityId}, ${now} from ${sql.id(table)} where delta <> 0`,
      )
      .execute()
  }
  if (additions.fields.has('quantity')) await record('stagedAdditions', 'initial')
  if (edits.fields.has('quantity')) await record('stagedEdits', 'adjustment')
}
