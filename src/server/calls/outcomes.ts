import { addDays, shopDay } from '@shared/calendar'
import { callBackDaysMax, type CallOutcome, type CallProgress, retryTime } from '@shared/calls'
import type { Change } from '../activity/change'
import { loadLive, reviseRecord } from '../activity/records'
import { setOrderStatus } from '../orders/steps'
import { recordEvent } from '../orders/timeline'
import { InvalidFields, notFound, Refusal } from '../platform/refusal'
import { callKind } from './call-kind'
import { findHold, release, type Seat } from './holds'

/** A hold that has lapsed still counts, for as long as nobody else has taken the customer. */
async function checkTurn({ tx }: Change, seat: Seat, id: string): Promise<void> {
  const order = await tx
    .selectFrom('orders')
    .select(['number', 'status'])
    .where('id', '=', id)
    .executeTakeFirst()
  if (!order) throw notFound('order', id)
  const { number, status } = order
  if (status !== 'new')
    throw new Refusal('impossible-step', `Order #${number} is ${status} and needs no call`, {
      number,
      status,
    })
  if ((await findHold(tx, seat))?.orderId !== id)
    throw new Refusal('call-not-held', `Order #${number} is not the call that you hold`, { number })
}

function callBackTime(at: string, now: string): string {
  const instant = new Date(at).toISOString()
  if (instant > now && shopDay(instant) <= addDays(shopDay(now), callBackDaysMax)) return instant
  const message = `The time to call back must be in the next ${callBackDaysMax} days`
  throw new InvalidFields({ path: 'at', value: at, message })
}

async function putOff(
  change: Change,
  id: string,
  result: Extract<CallOutcome, { outcome: 'noAnswer' | 'callBack' }>,
): Promise<void> {
  const call = await loadLive(change.tx, callKind, id)
  const progress: CallProgress =
    result.outcome === 'callBack'
      ? {
          attempts: call.attempts,
          callAt: callBackTime(result.at, change.now),
          isPromised: true,
          note: result.note || null,
        }
      : {
          attempts: call.attempts + 1,
          callAt: retryTime(call.attempts + 1, change.now),
          isPromised: false,
          note: call.note,
        }
  await reviseRecord(change, callKind, id, call, progress)
  const { attempts, callAt, note } = progress
  recordEvent(change, { id, number: call.number }, `calls.${result.outcome}`, { attempts, callAt, note })
}

export async function recordOutcome(
  change: Change,
  seat: Seat,
  id: string,
  result: CallOutcome,
): Promise<void> {
  await checkTurn(change, seat, id)
  if (result.outcome === 'confirmed') return setOrderStatus(change, id, 'confirmed')
  if (result.outcome === 'cancelled')
    return setOrderStatus(change, id, 'cancelled', { reason: result.reason, note: result.note })
  await putOff(change, id, result)
  // So that the same outcome sent twice counts once.
  await release(change.tx, seat)
}
