/** The writes that can take in a whole catalogue. They are plain data, so that a thread can carry them out. */
import type { WireBulkAnswer } from '@shared/contract/common'
import { type ActionRequest, applyAction, planAction } from '../catalog/bulk/actions'
import { planAhead } from '../catalog/bulk/ahead'
import { oncePerKey, type RetryKey } from '../platform/http/idempotency'
import type { JobContext } from '../platform/threads/job'
import { type Changed, type Intent, runChange } from './change'
import { bulkAnswerOf } from './commit'
import { planUndo, undoActivity } from './undo'

export type BulkWork = { apply: ActionRequest } | { undo: string; skipConflicts: boolean }

interface BulkOrder {
  work: BulkWork
  intent: Intent
  key?: RetryKey
}

export async function changeInBulk(
  { work, intent, key }: BulkOrder,
  { shop }: Pick<JobContext, 'shop'>,
): Promise<Changed<WireBulkAnswer>> {
  const { read } = shop.database
  const ahead = await planAhead(read, () =>
    'apply' in work ? planAction(read, work.apply, intent.actor) : planUndo(read, work.undo),
  )
  return shop.database.write((tx) =>
    oncePerKey(tx, key, () =>
      runChange(tx, intent, async (change) => {
        const planned = await ahead(tx)
        if ('apply' in work) await applyAction(change, work.apply, planned)
        else await undoActivity(change, work.undo, work.skipConflicts, planned)
        return bulkAnswerOf(change)
      }),
    ),
  )
}
