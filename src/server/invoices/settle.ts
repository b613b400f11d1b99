import { isErased } from '@shared/privacy'
import type { Change } from '../activity/change'
import { readOrder } from '../orders/order-queries'
import { returnedUnits } from '../returns/return-queries'
import { amountsSold, isNothing, isWithin, without } from './amounts'
import { findStanding, issueCreditNote, issueInvoice, saleKeyOf } from './issue'

/** Brings an invoiced order's papers in line with what is sold now. Every write to an order or its returns ends here. */
export async function settlePapers(change: Change, orderId: string): Promise<void> {
  const standing = await findStanding(change, orderId)
  if (!standing) return
  const { invoice, left } = standing
  const order = await readOrder(change.tx, orderId, null)
  const sold = amountsSold(order, await returnedUnits(change.tx, orderId), invoice.deliveryVatRate)

  // An erased order has lost its name and address, yet is the same sale to the same buyer.
  const isSameSale = isErased(order) || invoice.saleKey === saleKeyOf(order)
  const stillHolds = isSameSale && isWithin(left, sold)
  if (stillHolds || isNothing(sold)) return issueCreditNote(change, invoice, without(left, sold))

  const { name, ice } = invoice.buyer
  const business = ice ? { name, ice } : undefined
  await issueCreditNote(change, invoice, left)
  await issueInvoice(change, order, isErased(order) ? invoice.buyer : business)
}
