/** Settling a parcel without a statement. */
import type { CashAction } from '@shared/contract/couriers'
import { formatMoney } from '@shared/money'
import type { Change } from '../activity/change'
import { loadLive, reviseRecord } from '../activity/records'
import { recordEvent } from '../orders/timeline'
import { Refusal } from '../platform/refusal'
import { addLine, notePayment, parcelKind } from './parcel-kind'
import { type ParcelRow, readCarried } from './standing'

/** Only the customer's own payment can come before the delivery. */
function openCentimes(parcel: ParcelRow, action: CashAction): number {
  return action === 'paid-to-shop' && parcel.state === 'out' ? parcel.dueCentimes : parcel.owedCentimes
}

/** Without an amount, settles all that is open. A parcel with nothing open is left alone. */
export async function settleByHand(
  change: Change,
  id: string,
  action: CashAction,
  centimes?: number,
): Promise<void> {
  const { tx } = change
  const fields = await loadLive(tx, parcelKind, id)
  const parcel = await tx.selectFrom('parcels').selectAll().where('id', '=', id).executeTakeFirstOrThrow()
  const open = openCentimes(parcel, action)
  const amountCentimes = centimes ?? open
  if (amountCentimes > open) {
    throw new Refusal('conflict', `Only ${formatMoney(open, 'en')} is owed for ${parcel.trackingNumber}`)
  }
  if (amountCentimes === 0) return

  const { number } = await readCarried(tx, parcel.orderId)
  recordEvent(change, { id: parcel.orderId, number }, `couriers.${action}`, { amountCentimes })
  if (action === 'paid-to-shop') {
    if (amountCentimes === open) await notePayment(change, parcel.orderId)
    return reviseRecord(change, parcelKind, id, fields, { dueCentimes: parcel.dueCentimes - amountCentimes })
  }
  const collectedCentimes = action === 'received' ? amountCentimes : 0
  const amounts = {
    statedCentimes: collectedCentimes,
    collectedCentimes,
    writtenOffCentimes: amountCentimes - collectedCentimes,
  }
  await addLine(change, parcel, { ...amounts, outcome: 'delivered', day: null, feeCentimes: 0 }, null)
}
