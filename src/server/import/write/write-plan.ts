/** The only part of an import that holds the lock. */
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
import { addProducts, editProducts, recordMovements, refile, type Stamp } from './copy-staged'
import { allowForSales, isOvertaken } from './overtaken'
import { stage, stagingOf, withStaged } from './stage'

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

/** Carries the plan out as one activity, and gives its id. Gives nothing, and writes nothing, if the plan is out of date. */
export function writePlan(
  database: Database,
  plan: Plan,
  intent: Intent,
  report: (stage: 'staging' | 'writing', fraction: number) => void,
  { leavesBacklog = true } = {},
): Promise<string | undefined> {
  const { changes, newGroups } = plan
  const staging = stagingOf(plan)
  return database.staged(
    (db) => stage(db, staging, (fraction) => report('staging', fraction)),
    async (tx) => {
      await checkStanding(tx, intent)
      const staged = withStaged(tx)
      if ((await isOvertaken(staged, plan)) || !(await allowForSales(staged, staging.edits))) return undefined

      report('writing', 0)
      const stamp = { activityId: newId(), now: new Date().toISOString() }
      await recordActivity(tx, intent, newGroups.length + changes.length, stamp)
      await createGroups(tx, newGroups, stamp)
      const load = async (): Promise<void> => {
        await editProducts(staged, staging.edits, stamp)
        await addProducts(staged, staging.additions, stamp)
        report('writing', 0.35)
      }
      await bulkLoad(tx, 'products', changes.length, load, {
        onlyColumns: columnsEditedBy(changes),
        leavesBacklog,
      })
      report('writing', 0.9)
      await refile(staged, staging)
      await recordMovements(staged, staging, stamp)
      report('writing', 1)
      return stamp.activityId
    },
  )
}
