import { z } from 'zod'
import { id, type WireBulkAnswer } from '@shared/contract/common'
import { headerNames } from '@shared/transport'
import type { Db } from '../platform/database/tables'
import type { Call } from '../platform/http/api'
import { oncePerKey, retryKeyOf } from '../platform/http/idempotency'
import { registerPictures } from '../platform/pictures/store'
import { parseOrRefuse } from '../platform/validation'
import { type Change, type Changed, type Intent, runChange } from './change'

const batchHeader = z.object({ [headerNames.batch]: id('Batch').optional() })

type Purpose = Pick<Intent, 'action' | 'note'>

export function intentOf({ caller, request }: Call, { action, note }: Purpose): Intent {
  const batch = parseOrRefuse(batchHeader, request.headers, 'headers')[headerNames.batch]
  return { action, note, batch, actor: caller, sessionId: request.session?.id }
}

export function answerWith<Answer>(
  { reply }: Call,
  { result, activityId, isUndoable }: Changed<Answer>,
): Answer {
  // Clients offer to undo what this header names.
  if (isUndoable) void reply.header(headerNames.activity, activityId)
  return result
}

/** Carries out a call's write: one transaction, one activity, its uploads, and once for each `Idempotency-Key`. */
export async function commit<Answer>(
  call: Call,
  purpose: Purpose,
  work: (change: Change) => Promise<Answer>,
): Promise<Answer> {
  const { shop, pictures } = call
  const intent = intentOf(call, purpose)
  const key = retryKeyOf(call)
  const pictureNames = pictures.map((picture) => picture.name)
  const transaction = (tx: Db) =>
    oncePerKey(tx, key, async () => {
      await registerPictures(tx, pictureNames)
      return runChange(tx, intent, work)
    })

  if (pictures.length > 0) {
    // Files are written before the transaction that names them, yet a refused call must leave none behind.
    await shop.database.rehearse(transaction)
    for (const picture of pictures) await shop.pictures.save(picture)
  }

  return answerWith(call, await shop.database.write(transaction))
}

export function bulkAnswerOf({ activityId, entries }: Change): WireBulkAnswer {
  const changed = new Set(entries.map((entry) => entry.recordId)).size
  return { data: { activity: changed > 0 ? activityId : null, changed } }
}
