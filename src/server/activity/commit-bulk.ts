import type { WireBulkAnswer } from '@shared/contract/common'
import type { Call } from '../platform/http/api'
import { retryKeyOf } from '../platform/http/idempotency'
import { rowsWorthAThread, runJob } from '../platform/threads/run-job'
import { type BulkWork, changeInBulk } from './bulk-change'
import { answerWith, intentOf } from './commit'

/** As `commit`, but on a thread when it is about many rows, so that the server goes on answering. */
export async function commitBulk(
  call: Call,
  { action, rowCount }: { action: string; rowCount: number },
  work: BulkWork,
): Promise<WireBulkAnswer> {
  const { shop } = call
  const order = { work, intent: intentOf(call, { action }), key: retryKeyOf(call) }
  if (rowCount < rowsWorthAThread) return answerWith(call, await changeInBulk(order, { shop }))
  return answerWith(call, await runJob(shop, 'changeInBulk', order))
}
