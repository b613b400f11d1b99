/** A preview's token holds the last activity that it saw and a hash of its plan, so the server keeps nothing. */
import { createHash } from 'node:crypto'
import { sql } from 'kysely'
import type { BulkAction } from '@shared/contract/bulk-actions'
import { limits } from '@shared/limits'
import type { Db } from '../../platform/database/tables'
import { Conflicts, type RecordConflict } from '../../platform/refusal'
import type { Planned, PlanRow } from './plan'

/** The fields that an action's outcome hangs on. */
const fieldsRead: Record<BulkAction['action'], (keyof Planned)[]> = {
  price: ['priceCentimes', 'compareAtCentimes'],
  'start-sale': ['priceCentimes', 'compareAtCentimes'],
  'end-sale': ['priceCentimes', 'compareAtCentimes'],
  category: ['categoryId', 'subCategoryIds'],
  brand: ['brandId'],
  status: ['status'],
  stock: ['quantity'],
  delete: [],
}

function hashOf(request: BulkAction, plan: PlanRow[]): string {
  // Five more are five more, whatever is sold meanwhile.
  const isDifference = request.action === 'stock' && request.by === 'difference'
  const lines = plan.map(({ id, fate, product, patch }) => {
    const values = isDifference
      ? request.value
      : [patch, fieldsRead[request.action].map((field) => product[field])]
    return id + fate + JSON.stringify(values)
  })
  return createHash('sha256').update(lines.sort().join()).digest('hex').slice(0, 32)
}

export const tokenOf = (seq: number, request: BulkAction, plan: PlanRow[]): string =>
  `${seq}.${hashOf(request, plan)}`

/** What each product's fields held when the activity `seq` was the last, for those that have changed since. */
async function valuesAt(db: Db, seq: number, plan: PlanRow[]): Promise<Map<string, Partial<Planned>>> {
  const since = sql<boolean>`"activityId" in (select id from activities where seq > ${seq})`
  const changes = await db
    .selectFrom('activities')
    .innerJoin('activityChanges', 'activityId', 'id')
    .select(['recordId', 'before'])
    .where('seq', '>', seq)
    .orderBy('seq', 'desc')
    .orderBy('position', 'desc')
    .execute()
  const values = new Map<string, Partial<Planned>>()
  for (const { recordId, before } of changes) {
    values.set(recordId, { ...values.get(recordId), ...(JSON.parse(before) as Partial<Planned>) })
  }

  const movements = await db
    .selectFrom('stockMovements')
    .select((row) => ['productId', row.fn.sum<number>('delta').as('delta')])
    .where(since)
    .groupBy('productId')
    .execute()
  const deltas = new Map(movements.map(({ productId, delta }) => [productId, delta]))
  for (const { id, product } of plan) {
    const delta = deltas.get(id)
    if (delta !== undefined) values.set(id, { ...values.get(id), quantity: product.quantity - delta })
  }
  return values
}

/** Refuses a plan that is no longer the one previewed, and names the products that have moved. */
export async function checkToken(db: Db, token: string, request: BulkAction, plan: PlanRow[]): Promise<void> {
  const seq = Number.parseInt(token)
  if (token === tokenOf(seq, request, plan)) return

  const previewed = await valuesAt(db, seq, plan)
  const fields = ['isDeleted' as const, ...fieldsRead[request.action]]
  const conflicts = plan.flatMap(({ id, product }): RecordConflict[] => {
    const seen = previewed.get(id) ?? {}
    return fields
      .filter((field) => field in seen && String(seen[field]) !== String(product[field]))
      .map((field) => ({
        entity: 'product',
        id,
        label: product.title,
        field,
        was: seen[field],
        now: product[field],
      }))
  })
  const cause = conflicts.length > 0 ? 'some of the products have changed' : 'other products are selected'
  throw new Conflicts(
    `Nothing was changed: ${cause} since the preview`,
    conflicts.slice(0, limits.conflictsNamed),
  )
}
