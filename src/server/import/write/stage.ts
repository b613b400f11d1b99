/** Everything that can be worked out before the lock is taken, put where the database can copy it from. */
import type { Kysely } from 'kysely'
import type { ProductFields } from '@shared/models'
import { columnsFollowing, plainColumns, productColumns } from '../../catalog/product-rows'
import { engineOf } from '../../platform/database/engine'
import { type Db, flag, type Tables } from '../../platform/database/tables'
import type { Plan } from '../plan/plan'
import { type Field, newProduct, type RowChange } from '../plan/row-change'

type ProductColumns = ReturnType<typeof productColumns>
export type ProductColumn = keyof ProductColumns

interface StagedRow extends ProductColumns {
  /** Among the activity's changes. */
  position: number
  id: string
  /** Of the stock. */
  delta: number
}

interface StagedEdit extends StagedRow {
  label: string
  before: string
  after: string
  seenQuantity: number
  isRefiled: 0 | 1
}

type StagedTables = {
  stagedAdditions: StagedRow
  stagedEdits: StagedEdit
  stagedFilings: { productId: string; subCategoryId: string }
}
export type StagedDb = Kysely<Tables & StagedTables>
export const withStaged = (tx: Db): StagedDb => tx.withTables<StagedTables>()

/** What a new product has where its row says nothing. */
export const blankColumns = productColumns(newProduct)
export const allColumns = Object.keys(blankColumns) as ProductColumn[]

/** The new products or the edited ones. Each kind has a table of its own. */
export interface ChangeSet {
  changes: { position: number; change: RowChange }[]
  fields: Set<Field>
  /** Those that some row changes. No other is staged, and an edit spares the others' indexes. */
  columns: ProductColumn[]
}

export interface Staging {
  additions: ChangeSet
  edits: ChangeSet
}

function changeSetOf(changes: ChangeSet['changes']): ChangeSet {
  const fields = new Set<Field>()
  for (const { change } of changes) for (const field of change.changed) fields.add(field)
  const names = columnsFollowing([...fields])
  return { changes, fields, columns: allColumns.filter((column) => names.includes(column)) }
}

export function stagingOf({ changes, newGroups }: Plan): Staging {
  const placed = changes.map((change, index) => ({ position: newGroups.length + index, change }))
  return {
    additions: changeSetOf(placed.filter(({ change }) => !change.before)),
    edits: changeSetOf(placed.filter(({ change }) => change.before)),
  }
}

export function historyOf(before: ProductFields, after: ProductFields, changed: Field[]) {
  const changedOf = (fields: ProductFields): string =>
    JSON.stringify(Object.fromEntries(changed.map((field) => [field, fields[field]])))
  return { before: changedOf(before), after: changedOf(after) }
}

const isRefiled = ({ changed }: RowChange): boolean => changed.includes('subCategoryIds')

function* additionRows({ changes }: ChangeSet, onRow: () => void): Generator<StagedRow> {
  for (const { position, change } of changes) {
    onRow()
    const { id, after } = change
    yield Object.assign(productColumns(after), { position, id, delta: after.quantity })
  }
}

function* editRows({ changes, columns }: ChangeSet, onRow: () => void): Generator<Partial<StagedEdit>> {
  const columnsOf = columns.includes('searchText') ? productColumns : plainColumns
  for (const { position, change } of changes) {
    onRow()
    const { id, before = newProduct, after, changed } = change
    yield Object.assign(columnsOf(after), historyOf(before, after, changed), {
      position,
      id,
      delta: after.quantity - before.quantity,
      label: after.title,
      seenQuantity: before.quantity,
      isRefiled: flag(isRefiled(change)),
    })
  }
}

const rowColumns = ['position', 'id', 'delta'] as const
const editColumns = [...rowColumns, 'label', 'before', 'after', 'seenQuantity', 'isRefiled'] as const

/** A table that would be empty is not made. */
export async function stage(db: Db, staging: Staging, report: (fraction: number) => void): Promise<void> {
  const { additions, edits } = staging
  const all = [...additions.changes, ...edits.changes]
  let done = 0
  const onRow = (): void => report(done++ / all.length)
  const engine = engineOf(db)

  if (additions.changes.length > 0) {
    const columns = [...rowColumns, ...additions.columns]
    await engine.stageRows(
      db,
      { name: 'stagedAdditions', columns, like: 'products' },
      additionRows(additions, onRow),
    )
  }
  if (edits.changes.length > 0) {
    const columns = [...editColumns, ...edits.columns]
    await engine.stageRows(db, { name: 'stagedEdits', columns, like: 'products' }, editRows(edits, onRow))
  }
  if (!filesProducts(staging)) return
  const filings = all
    .filter(({ change }) => isRefiled(change))
    .flatMap(({ change: { id, after } }) =>
      after.subCategoryIds.map((subCategoryId) => ({ productId: id, subCategoryId })),
    )
  await engine.stageRows(
    db,
    { name: 'stagedFilings', columns: ['productId', 'subCategoryId'], like: 'productSubCategories' },
    filings,
  )
}

export const filesProducts = ({ additions, edits }: Staging): boolean =>
  additions.fields.has('subCategoryIds') || edits.fields.has('subCategoryIds')
