/** A large change is worked out before the write lock is taken, so that the shop waits only while it is stored. */
import { isDeepStrictEqual } from 'node:util'
import type { WireSelection } from '@shared/contract/common'
import { lastActivitySeq } from '../../activity/last-seq'
import type { Db } from '../../platform/database/tables'
import { selectedIds } from '../../platform/lists/selection'
import { Refusal } from '../../platform/refusal'
import type { ProductRevision } from '../product-kind'
import { productList } from '../product-queries'

export interface ProductPlan {
  revisions: ProductRevision[]
  /** The products that were read, whether they change or not. */
  seenIds: string[]
  /** Whether a sale of one of them would change the plan. */
  heedsStock: boolean
  /** What chose them, where it was not history. */
  selection?: WireSelection
}

async function editedSince(db: Db, seq: number): Promise<string[]> {
  const rows = await db
    .selectFrom('activityChanges')
    .select('recordId')
    .where('activityId', 'in', db.selectFrom('activities').select('id').where('seq', '>', seq))
    .execute()
  return rows.map(({ recordId }) => recordId)
}

async function movedSince(db: Db, seq: number): Promise<string[]> {
  const rows = await db.selectFrom('stockMovements').select('productId').where('seq', '>', seq).execute()
  return rows.map(({ productId }) => productId)
}

async function lastMovementSeq(db: Db): Promise<number> {
  const last = await db
    .selectFrom('stockMovements')
    .select(({ fn }) => fn.max<number | null>('seq').as('seq'))
    .executeTakeFirstOrThrow()
  return last.seq ?? 0
}

/** A sale can take a product out of a filter, and an edit can bring in one that was never read. */
async function selectsOthers(db: Db, { selection, seenIds }: ProductPlan): Promise<boolean> {
  if (!selection || 'ids' in selection) return false
  return !isDeepStrictEqual(await selectedIds(db, productList, selection), seenIds)
}

/** Ask under the lock. Without an answer there was no plan, or it has been overtaken, and the work starts over. */
export type PlannedAhead = (tx: Db) => Promise<ProductRevision[] | undefined>

export async function planAhead(
  db: Db,
  makePlan: () => Promise<ProductPlan | undefined>,
): Promise<PlannedAhead> {
  const activitySeq = await lastActivitySeq(db)
  const movementSeq = await lastMovementSeq(db)
  // Only a refusal under the lock counts: this may be the repeat of a call that has been carried out.
  const plan = await makePlan().catch((error: unknown) => {
    if (error instanceof Refusal) return undefined
    throw error
  })

  return async (tx) => {
    if (!plan) return undefined
    const edited = await editedSince(tx, activitySeq)
    if (edited.length === 0) return plan.revisions
    const moved = plan.heedsStock ? await movedSince(tx, movementSeq) : []
    const touched = new Set([...edited, ...moved])
    const isOvertaken = plan.seenIds.some((id) => touched.has(id)) || (await selectsOthers(tx, plan))
    return isOvertaken ? undefined : plan.revisions
  }
}
