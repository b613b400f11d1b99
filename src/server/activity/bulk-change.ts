/** The writes that can take in a whole catalogue. They are plain data, so that a thread can carry them out. */
import type { WireBulkAnswer } from '@shared/contract/common'
import { applyAction } from '../catalog/bulk/actions'
import { oncePerKey, type RetryKey } from '../platform/http/idempotency'
import type { JobContext } from '../platform/threads/job'
import { type Changed, type Intent, runChange } from './change'
import { bulkAnswerOf } from './commit'
import { undoActivity } from './undo'

export type BulkWork = { apply: Parameters<typeof applyAction>[1] } | { undo: string; skipConflicts: boolean }

interface BulkOrder {
  work: BulkWork
  intent: Intent
  key?: RetryKey
}

export function changeInBulk(
  { work, intent, key }: BulkOrder,
  { shop }: Pick<JobContext, 'shop'>,
): Promise<Changed<WireBulkAnswer>> {
  return shop.database.write((tx) =>
    oncePerKey(tx, key, () =>
      runChange(tx, intent, async (change) => {
        if ('apply' in work) await applyAction(change, work.apply)
        else await undoActivity(change, work.undo, work.skipConflicts)
        return bulkAnswerOf(change)
      }),
    ),
  )
}
