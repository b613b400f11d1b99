/** Takes recorded rows back through the rules that an edit obeys. */
import type { Entity } from '@shared/models'
import { can, type Permission } from '@shared/roles'
import { staffKind } from '../accounts/staff-kind'
import { callKind } from '../calls/call-kind'
import { brandKind, categoryKind } from '../catalog/groups'
import { revertProducts } from '../catalog/product-undo'
import { subCategoryKind } from '../catalog/sub-categories'
import { checkCouponUnused, couponKind } from '../coupons/coupons'
import { courierKind } from '../couriers/couriers'
import { parcelKind } from '../couriers/parcel-kind'
import { checkIsLastStep } from '../orders/last-step'
import { customerKind } from '../customers/customers'
import { orderKind } from '../orders/order-kind'
import { withSavepoint } from '../platform/database/savepoint'
import { forbidden, type RecordConflict, Refusal } from '../platform/refusal'
import { returnKind } from '../returns/return-kind'
import { reviewKind } from '../reviews/reviews'
import { settingsKind } from '../settings/settings'
import type { Change } from './change'
import { type RecordKind, reviseRecord } from './records'
import { brokenRule, type Obstacles, type Recorded, reversalOf } from './reversal'

/** Undoing takes the same right as doing. Products go set by set, and check their own rights field by field. */
const undoable: Partial<Record<Entity, { kind: RecordKind; permission: Permission }>> = {
  category: { kind: categoryKind, permission: 'manageCatalog' },
  subCategory: { kind: subCategoryKind, permission: 'manageCatalog' },
  brand: { kind: brandKind, permission: 'manageCatalog' },
  coupon: { kind: couponKind, permission: 'manageCoupons' },
  order: { kind: orderKind, permission: 'manageOrders' },
  return: { kind: returnKind, permission: 'manageOrders' },
  courier: { kind: courierKind, permission: 'manageOrders' },
  parcel: { kind: parcelKind, permission: 'manageOrders' },
  call: { kind: callKind, permission: 'manageOrders' },
  customer: { kind: customerKind, permission: 'manageOrders' },
  review: { kind: reviewKind, permission: 'hideReviews' },
  staff: { kind: staffKind, permission: 'manageStaff' },
  shop: { kind: settingsKind, permission: 'manageSettings' },
}

async function revertRecord(change: Change, row: Recorded): Promise<RecordConflict[]> {
  const { tx, actor } = change
  const { entity, recordId: id } = row
  const { kind, permission } = undoable[entity] ?? {}
  if (!kind || !permission) throw new Error(`A ${entity} was recorded as undoable, and is not`)
  if (actor && !can(actor.role, permission)) throw forbidden('Your role cannot undo this change')

  const [field = ''] = row.kind === 'create' ? ['isDeleted'] : Object.keys(row.after)
  const current = await kind.load(tx, id)
  if (!current)
    return [brokenRule(row, field, {}, new Refusal('not-found', `The ${kind.noun} is no longer there`))]
  if (row.isFinal) {
    return [
      brokenRule(row, field, current, new Refusal('cannot-undo', `The change to ${row.label} is final`)),
    ]
  }

  const { patch, conflicts } = reversalOf(row, current)
  if (conflicts.length > 0) return conflicts
  try {
    if (entity === 'coupon' && row.kind === 'create' && patch.isDeleted) await checkCouponUnused(tx, id)
    if (entity === 'order' && 'status' in row.after) await checkIsLastStep(tx, row)
    await withSavepoint(tx, () => reviseRecord(change, kind, id, current, patch))
    return []
  } catch (error) {
    if (!(error instanceof Refusal) || error.code === 'forbidden') throw error
    return [brokenRule(row, field, current, error)]
  }
}

/** Goes through the rows in the order given. Neighbouring rows of different products go as one set. */
export async function revertRows(change: Change, rows: Recorded[]): Promise<Obstacles> {
  const obstacles: Obstacles = new Map()
  const products = new Map<string, Recorded>()

  async function flushProducts(): Promise<void> {
    if (products.size === 0) return
    for (const [row, conflicts] of await revertProducts(change, [...products.values()])) {
      obstacles.set(row, conflicts)
    }
    products.clear()
  }

  for (const row of rows) {
    if (row.entity !== 'product' || products.has(row.recordId)) await flushProducts()
    if (row.entity === 'product') {
      products.set(row.recordId, row)
    } else {
      const conflicts = await revertRecord(change, row)
      if (conflicts.length > 0) obstacles.set(row, conflicts)
    }
  }
  await flushProducts()
  return obstacles
}
