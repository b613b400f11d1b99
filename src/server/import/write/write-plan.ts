/** The only part of an import that holds the lock. Each statement copies a whole set from the staged tables. */
import { sql } from 'kysely'
import { newId } from '@shared/ids'
import { fold } from '@shared/text'
import { checkStanding } from '../../accounts/standing'
import type { Intent } from '../../activity/change'
import { columnsEditedBy } from '../../catalog/product-rows'
import { bulkLoad } from '../../platform/database/bulk-load'
import type { Database } from '../../platform/database/database'
import { nextNumber } from '../../platform/database/rows'
import { insertSet } from '../../platform/database/sets'
import type { Db } from '../../platform/database/tables'
import type { Plan } from '../plan/plan'
import type { GroupEntity, NamedGroup } from '../plan/taxonomy'
import { allowForSales, isOvertaken } from './overtaken'
import { allColumns, type StagedDb, stagePlan, updatedColumns, withStaged } from './stage'

interface Stamp {
  activityId: string
  now: string
}

async function recordActivity(tx: Db, intent: Intent, changeCount: number, stamp: Stamp): Promise<void> {
  const { action, actor, note, batch } = intent
  await tx
    .insertInto('activities')
    .values({
      seq: await nextNumber(tx, 'activity'),
      id: stamp.activityId,
      createdAt: stamp.now,
      action,
      entity: 'product',
      actorId: actor?.id,
      actorName: actor?.name,
      note,
      batch,
      isUndoable: 1,
      changeCount,
    })
    .execute()
}

async function createGroups(tx: Db, groups: NamedGroup[], { activityId, now }: Stamp): Promise<void> {
  const ofKind = (entity: GroupEntity): NamedGroup[] => groups.filter((group) => group.entity === entity)
  const rowOf = ({ id, name }: NamedGroup) =>
    ({ id, name, nameKey: fold(name), isDeleted: 0, createdAt: now, updatedAt: now }) as const
  await insertSet(tx, 'categories', ofKind('category').map(rowOf))
  await insertSet(tx, 'brands', ofKind('brand').map(rowOf))
  await insertSet(
    tx,
    'subCategories',
    ofKind('subCategory').map((group) => ({ ...rowOf(group), categoryId: group.categoryId ?? '' })),
  )
  const history = groups.map(({ entity, id, name, categoryId }, position) => ({
    activityId,
    position,
    entity,
    recordId: id,
    label: name,
    kind: 'create' as const,
    before: '{}',
    after: JSON.stringify(categoryId ? { name, categoryId } : { name, picture: null }),
  }))
  await insertSet(tx, 'activityChanges', history)
}

async function updateProducts(tx: StagedDb, { changes }: Plan, { now }: Stamp): Promise<void> {
  const columns = updatedColumns(changes).map((column) => [column, sql.ref(`staged.${column}`)] as const)
  const movesStock = changes.some(({ before, changed }) => before && changed.includes('quantity'))
  await tx
    .updateTable('products')
    .from('stagedProducts as staged')
    .set({ ...Object.fromEntries(columns), updatedAt: now })
    .$if(movesStock, (update) => update.set('quantity', (row) => row('quantity', '+', row.ref('delta'))))
    .whereRef('products.id', '=', 'staged.id')
    .where('kind', '=', 'update')
    .execute()
}

async function createProducts(tx: StagedDb, { now }: Stamp): Promise<void> {
  const created = tx
    .selectFrom('stagedProducts')
    .select(['id', ...allColumns, 'delta'])
    .select((row) => [row.lit(0).as('isDeleted'), row.val(now).as('createdAt'), row.val(now).as('updatedAt')])
    .where('kind', '=', 'create')
  await tx
    .insertInto('products')
    .columns(['id', ...allColumns, 'quantity', 'isDeleted', 'createdAt', 'updatedAt'])
    .expression(created)
    .execute()
}

async function refile(tx: StagedDb): Promise<void> {
  const refiled = tx
    .selectFrom('stagedProducts as staged')
    .innerJoin('products', 'products.id', 'staged.id')
    .select('seq')
    .where('kind', '=', 'update')
    .where('isRefiled', '=', 1)
  await tx.deleteFrom('productSubCategories').where('productSeq', 'in', refiled).execute()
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

async function recordMovements(tx: StagedDb, { activityId, now }: Stamp): Promise<void> {
  const movements = tx
    .selectFrom('stagedProducts')
    .select((row) => [
      'id',
      'delta',
      row.case('kind').when('create').then('initial').else('adjustment').end().as('reason'),
      row.val(activityId).as('activityId'),
      row.val(now).as('createdAt'),
    ])
    .where('delta', '!=', 0)
  await tx
    .insertInto('stockMovements')
    .columns(['productId', 'delta', 'reason', 'activityId', 'createdAt'])
    .expression(movements)
    .execute()
}

async function recordHistory(tx: StagedDb, { activityId }: Stamp): Promise<void> {
  const history = tx
    .selectFrom('stagedProducts')
    .select(['position', 'id', 'label', 'kind', 'before', 'after'])
    .select((row) => [row.val(activityId).as('activityId'), row.val('product').as('entity')])
  await tx
    .insertInto('activityChanges')
    .columns(['position', 'recordId', 'label', 'kind', 'before', 'after', 'activityId', 'entity'])
    .expression(history)
    .execute()
}

/** Carries the plan out as one activity, and gives its id. Gives nothing, and writes nothing, if the plan is out of date. */
export function writePlan(
  database: Database,
  plan: Plan,
  intent: Intent,
  report: (stage: 'staging' | 'writing', fraction: number) => void,
  { leavesBacklog = true } = {},
): Promise<string | undefined> {
  const { changes, newGroups } = plan
  return database.staged(
    (db) => stagePlan(db, plan, (fraction) => report('staging', fraction)),
    async (tx) => {
      await checkStanding(tx, intent)
      const staged = withStaged(tx)
      if ((await isOvertaken(staged, plan)) || !(await allowForSales(staged, plan))) return undefined

      report('writing', 0)
      const stamp = { activityId: newId(), now: new Date().toISOString() }
      await recordActivity(tx, intent, newGroups.length + changes.length, stamp)
      await createGroups(tx, newGroups, stamp)
      await recordHistory(staged, stamp)
      report('writing', 0.15)
      const load = async (): Promise<void> => {
        await updateProducts(staged, plan, stamp)
        if (changes.some(({ before }) => !before)) await createProducts(staged, stamp)
        report('writing', 0.35)
      }
      await bulkLoad(tx, 'products', changes.length, load, {
        onlyColumns: columnsEditedBy(changes),
        leavesBacklog,
      })
      report('writing', 0.9)
      await refile(staged)
      await recordMovements(staged, stamp)
      report('writing', 1)
      return stamp.activityId
    },
  )
}
