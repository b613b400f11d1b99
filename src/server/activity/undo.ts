import type { Selectable } from 'kysely'
import type { Entity } from '@shared/models'
import { can, type Permission } from '@shared/roles'
import { brandKind, categoryKind } from '../catalog/groups'
import { productKind } from '../catalog/product-kind'
import { subCategoryKind } from '../catalog/sub-categories'
import { couponKind } from '../coupons/coupons'
import { orderKind } from '../orders/steps'
import type { Tables } from '../platform/database/tables'
import { Conflicts, forbidden, notFound, type RecordConflict, Refusal } from '../platform/refusal'
import { reviewKind } from '../reviews/reviews'
import { settingsKind } from '../settings/settings'
import type { Change } from './change'
import { conflictsWith, type RecordKind, reviseRecord } from './records'

type Values = Record<string, unknown>

/** Undoing takes the same right as doing. A product checks its own, field by field. */
const undoable: Partial<Record<Entity, { kind: RecordKind; permission: Permission }>> = {
  product: { kind: productKind, permission: 'enterOffice' },
  category: { kind: categoryKind, permission: 'manageCatalog' },
  subCategory: { kind: subCategoryKind, permission: 'manageCatalog' },
  brand: { kind: brandKind, permission: 'manageCatalog' },
  coupon: { kind: couponKind, permission: 'manageCoupons' },
  order: { kind: orderKind, permission: 'manageOrders' },
  review: { kind: reviewKind, permission: 'hideReviews' },
  shop: { kind: settingsKind, permission: 'manageSettings' },
}

/** Takes back one record's change, or says what stands in the way. */
async function revert(change: Change, row: Selectable<Tables['activityChanges']>): Promise<RecordConflict[]> {
  const { entity, recordId: id } = row
  const { kind, permission } = undoable[entity] ?? {}
  if (!kind || !permission) throw new Error(`A ${entity} was recorded as undoable, and is not`)
  if (change.actor && !can(change.actor.role, permission))
    throw forbidden('Your role cannot undo this change')
  const current = await kind.load(change.tx, id)
  if (!current) throw new Refusal('cannot-undo', `The ${kind.noun} is no longer there`)

  const now: Values = current
  const expected: Values = { isDeleted: false, ...(JSON.parse(row.after) as Values) }
  const patch = row.kind === 'create' ? { isDeleted: true } : (JSON.parse(row.before) as Values)
  for (const count of kind.counts?.filter((field) => field in patch) ?? []) {
    const restored = Number(now[count]) - Number(expected[count]) + Number(patch[count])
    if (restored < 0) continue
    patch[count] = restored
    delete expected[count]
  }

  const conflicts = conflictsWith(entity, id, current, expected)
  if (conflicts.length > 0) return conflicts
  try {
    await reviseRecord(change, kind, id, current, patch)
    return []
  } catch (error) {
    if (!(error instanceof Refusal) || error.code === 'forbidden') throw error
    // The old values no longer fit the shop: a SKU was reused, a category went, stock was sold.
    return Object.keys(patch).map((field) => ({
      entity,
      id,
      field,
      was: patch[field],
      now: now[field],
      reason: error.message,
    }))
  }
}

/** Undoes an activity, with the rest of its batch, as a new activity that can itself be undone. All or nothing. */
export async function undoActivity(change: Change, id: string): Promise<void> {
  const { tx, actor } = change
  const named = await tx.selectFrom('activities').selectAll().where('id', '=', id).executeTakeFirst()
  if (!named) throw notFound('activity', id)
  if (actor && named.actorId !== actor.id && !can(actor.role, 'seeAllActivity')) {
    throw forbidden('You can undo only your own changes')
  }
  if (named.undoneBy) throw new Refusal('cannot-undo', 'This change has already been undone')

  const activities = named.batch
    ? await tx
        .selectFrom('activities')
        .selectAll()
        .where('batch', '=', named.batch)
        .where('actorId', '=', named.actorId)
        .where('undoneBy', 'is', null)
        .orderBy('seq', 'desc')
        .execute()
    : [named]

  const conflicts: RecordConflict[] = []
  for (const activity of activities) {
    if (!activity.isUndoable)
      throw new Refusal('cannot-undo', `A change of the kind ${activity.action} cannot be undone`)
    const rows = await tx
      .selectFrom('activityChanges')
      .selectAll()
      .where('activityId', '=', activity.id)
      .orderBy('position', 'desc')
      .execute()
    for (const row of rows) conflicts.push(...(await revert(change, row)))
    await tx
      .updateTable('activities')
      .set({ undoneBy: change.activityId })
      .where('id', '=', activity.id)
      .execute()
  }
  if (conflicts.length > 0) {
    throw new Conflicts(
      `Nothing was undone: ${conflicts[0]?.reason ?? 'it has been changed again since'}`,
      conflicts,
    )
  }
}
