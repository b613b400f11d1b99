/** A large change is worked out before the write lock is taken, so that the shop waits only while it is stored. */
import type { Db } from '../../platform/database/tables'
import { Refusal } from '../../platform/refusal'
import type { ProductRevision } from '../product-kind'
import { lastActivitySeq } from './token'

export interface ProductPlan {
  revisions: ProductRevision[]
  /** The products that were read, whether they change or not. */
  seenIds: string[]
  /** Whether a sale of one of them would change the plan. */
  heedsStock: boolean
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
    const moved = plan.heedsStock ? await movedSince(tx, movementSeq) : []
    const touched = new Set([...edited, ...moved])
    return plan.seenIds.some((id) => touched.has(id)) ? undefined : plan.revisions
  }
}
