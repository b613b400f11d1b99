/** Everything that can be worked out before the lock is taken, put where the database can copy it from. */
import type { Kysely } from 'kysely'
import type { ProductFields } from '@shared/models'
import { blankDraft } from '../../catalog/product-kind'
import { columnsFollowing, plainColumns, productColumns } from '../../catalog/product-rows'
import { engineOf } from '../../platform/database/engine'
import { type Db, flag, type Tables } from '../../platform/database/tables'
import type { Plan } from '../plan/plan'
import type { RowChange } from '../plan/row-change'

export type ProductColumn = keyof ReturnType<typeof productColumns>

type StagedProduct = ReturnType<typeof productColumns> & {
  position: number
  id: string
  kind: 'create' | 'update'
  label: string
  before: string
  after: string
  seenQuantity: number
  delta: number
  isRefiled: 0 | 1
}

interface StagedFiling {
  productId: string
  subCategoryId: string
}

type StagedTables = { stagedProducts: StagedProduct; stagedFilings: StagedFiling }
export type StagedDb = Kysely<Tables & StagedTables>
export const withStaged = (tx: Db): StagedDb => tx.withTables<StagedTables>()

export const allColumns = Object.keys(productColumns(blankDraft)) as ProductColumn[]

/** The columns that some update changes. Leaving out the others spares their indexes. */
export function updatedColumns(changes: RowChange[]): ProductColumn[] {
  const fields = new Set(changes.flatMap(({ before, changed }) => (before ? changed : [])))
  const names = columnsFollowing([...fields])
  return allColumns.filter((column) => names.includes(column))
}

export function historyOf({ before, after, changed }: RowChange): { before: string; after: string } {
  const changedOf = (fields: ProductFields): string =>
    JSON.stringify(Object.fromEntries(changed.map((field) => [field, fields[field]])))
  return before
    ? { before: changedOf(before), after: changedOf(after) }
    : { before: '{}', after: JSON.stringify(after) }
}

const isRefiled = ({ changed }: RowChange): boolean => changed.includes('subCategoryIds')

export async function stagePlan(db: Db, plan: Plan, report: (fraction: number) => void): Promise<void> {
  const { changes, newGroups } = plan
  const columns = changes.some(({ before }) => !before) ? allColumns : updatedColumns(changes)
  const columnsOf = columns.includes('searchText') ? productColumns : plainColumns

  function* products(): Generator<Partial<StagedProduct>> {
    for (const [index, change] of changes.entries()) {
      report(index / changes.length)
      const { id, before, after } = change
      const seenQuantity = before?.quantity ?? 0
      yield Object.assign(columnsOf(after), historyOf(change), {
        position: newGroups.length + index,
        id,
        kind: before ? ('update' as const) : ('create' as const),
        label: after.title,
        seenQuantity,
        delta: after.quantity - seenQuantity,
        isRefiled: flag(isRefiled(change)),
      })
    }
  }

  const filings = changes
    .filter(isRefiled)
    .flatMap(({ id, after }) =>
      after.subCategoryIds.map((subCategoryId) => ({ productId: id, subCategoryId })),
    )
  const own = [
    'position',
    'id',
    'kind',
    'label',
    'before',
    'after',
    'seenQuantity',
    'delta',
    'isRefiled',
  ] as const
  const engine = engineOf(db)
  await engine.stageRows(
    db,
    { name: 'stagedProducts', columns: [...own, ...columns], like: 'products' },
    products(),
  )
  await engine.stageRows(
    db,
    { name: 'stagedFilings', columns: ['productId', 'subCategoryId'], like: 'productSubCategories' },
    filings,
  )
}
