/** What a change of an order's status means for its returns, whether it is a step or an undo. */
import { newId } from '@shared/ids'
import type { OrderStatus } from '@shared/order-status'
import { linesStillOut } from '@shared/returns'
import type { Change } from '../activity/change'
import { loadLive } from '../activity/records'
import { readOrder } from '../orders/order-queries'
import { Refusal } from '../platform/refusal'
import { returnKind } from './return-kind'
import { returnsOf } from './return-queries'

interface Stepped {
  id: string
  number: number
}

const hasReturns = ({ number }: Stepped): Refusal =>
  new Refusal('has-returns', `Order #${number} has a return or a refund: undo that first`, { number })

async function restockTheRest(change: Change, { id: orderId, number }: Stepped): Promise<void> {
  const order = await readOrder(change.tx, orderId, null)
  const rest = linesStillOut(order.lines, await returnsOf(change.tx, orderId))
  if (rest.length === 0) return
  const lines = rest.map(({ id, quantity }) => ({ lineId: id, restocked: quantity, writtenOff: 0 }))
  await returnKind.save(change, {
    id: newId(),
    after: { orderId, number, isByStep: true, lines, refundCentimes: 0, note: null, isDeleted: false },
  })
}

async function takeBackTheRest(change: Change, order: Stepped): Promise<void> {
  for (const { id } of await returnsOf(change.tx, order.id)) {
    const before = await loadLive(change.tx, returnKind, id)
    if (!before.isByStep) continue
    if (before.refundCentimes > 0) throw hasReturns(order)
    await returnKind.save(change, { id, before, after: { ...before, isDeleted: true } })
  }
}

/** Once part of a parcel is back, the parcel can only come back whole: it cannot go out again, or be un-delivered. */
export async function followStepWithReturns(
  change: Change,
  order: Stepped,
  from: OrderStatus,
  to: OrderStatus,
): Promise<void> {
  if (from === to) return
  if (to === 'returned') await restockTheRest(change, order)
  else if (from === 'returned') await takeBackTheRest(change, order)
  else if ((await returnsOf(change.tx, order.id)).length > 0) throw hasReturns(order)
}
