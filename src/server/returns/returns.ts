import { linesStillOut } from '@shared/returns'
import type { Change } from '../activity/change'
import { createRecord } from '../activity/records'
import { readOrder } from '../orders/order-queries'
import { setOrderStatus } from '../orders/steps'
import { Refusal } from '../platform/refusal'
import { type ReturnFields, returnKind } from './return-kind'
import { returnsOf } from './return-queries'

interface NewReturn extends Pick<ReturnFields, 'lines' | 'refundCentimes' | 'note'> {
  /** How many returns the order had on the screen. */
  returnsSeen?: number
}

/** The return that brings the last unit back also makes the order `returned`. */
export async function recordReturn(change: Change, orderId: string, given: NewReturn): Promise<void> {
  const { returnsSeen, ...fields } = given
  const { number, lines: sold } = await readOrder(change.tx, orderId, null)
  const earlier = await returnsOf(change.tx, orderId)
  // Two people with the same unit in mind would both find room for it on a line of two.
  if (returnsSeen !== undefined && returnsSeen !== earlier.length) {
    throw new Refusal('conflict', `The returns of order #${number} have changed in the meantime`)
  }
  const lines = fields.lines.toSorted((a, b) => (a.lineId < b.lineId ? -1 : 1))
  await createRecord(change, returnKind, { ...fields, lines, orderId, number, isByStep: false })
  if (linesStillOut(sold, [...earlier, { lines }]).length === 0)
    await setOrderStatus(change, orderId, 'returned')
}
