import { createHash } from 'node:crypto'
import { type Business, type Buyer, type InvoiceAmounts, referenceOf } from '@shared/invoices'
import { isRestocked } from '@shared/order-status'
import type { Change } from '../activity/change'
import { impossibleStep } from '../orders/impossible-step'
import { readOrder } from '../orders/order-queries'
import type { SoldOrder } from '../orders/order-rows'
import { Refusal } from '../platform/refusal'
import { returnedUnits } from '../returns/return-queries'
import { readSettings } from '../settings/settings'
import { amountsSold, isNothing, without } from './amounts'
import { currentOf, readInvoices, type StoredInvoice, storeInvoice } from './invoice-rows'
import { letterheadOf } from './letterhead'

/** An order's latest invoice, and what its credit notes have left of it. */
interface Standing {
  invoice: StoredInvoice
  left: InvoiceAmounts
}

export async function findStanding({ tx }: Change, orderId: string): Promise<Standing | undefined> {
  const [invoice, ...creditNotes] = currentOf(await readInvoices(tx, 'orderId', [orderId]))
  return invoice && { invoice, left: creditNotes.reduce<InvoiceAmounts>(without, invoice) }
}

/** Covers all that an invoice takes from its order. */
export function saleKeyOf({
  customer,
  address,
  lines,
  discountCentimes,
  deliveryCentimes,
}: SoldOrder): string {
  const sold = lines.map((line) => [line.id, line.title, line.quantity, line.unitCentimes, line.vatRate])
  const sale = [customer.name, address.details, address.city, sold, discountCentimes, deliveryCentimes]
  return createHash('sha256').update(JSON.stringify(sale)).digest('base64url')
}

export async function issueInvoice(
  change: Change,
  order: SoldOrder,
  buyer?: Partial<Buyer>,
): Promise<StoredInvoice> {
  const settings = await readSettings(change.tx)
  const { customer, address } = order
  return storeInvoice(
    change,
    'invoice',
    { orderId: order.id, saleKey: saleKeyOf(order) },
    {
      ...amountsSold(order, await returnedUnits(change.tx, order.id), settings.vatRate),
      orderNumber: order.number,
      corrects: null,
      seller: letterheadOf(settings).seller,
      buyer: { name: customer.name, address: address.details, city: address.city, ice: null, ...buyer },
      paymentMethod: order.paymentMethod,
      couponName: order.coupon?.name ?? null,
      deliveryVatRate: settings.vatRate,
    },
  )
}

export async function issueCreditNote(
  change: Change,
  invoice: StoredInvoice,
  amounts: InvoiceAmounts,
): Promise<void> {
  if (isNothing(amounts)) return
  const { orderNumber, buyer, paymentMethod, couponName, deliveryVatRate } = invoice
  await storeInvoice(change, 'creditNote', invoice, {
    ...amounts,
    orderNumber,
    corrects: referenceOf(invoice),
    seller: letterheadOf(await readSettings(change.tx)).seller,
    buyer,
    paymentMethod,
    couponName,
    deliveryVatRate,
  })
}

async function orderToInvoice({ tx }: Change, orderId: string): Promise<SoldOrder> {
  const order = await readOrder(tx, orderId, null)
  const { number, status } = order
  if (isRestocked(status)) throw impossibleStep(order, 'invoiced')
  if (order.card?.state === 'pending')
    throw new Refusal('payment-pending', `Order #${number} is waiting for its card payment`, { number })
  return order
}

/** The order's invoice, which is issued if it has none. */
export async function invoiceOrder(
  change: Change,
  orderId: string,
  business?: Business,
): Promise<StoredInvoice> {
  const standing = await findStanding(change, orderId)
  return standing?.invoice ?? issueInvoice(change, await orderToInvoice(change, orderId), business)
}

/** Credits the order's invoice in full and issues another, to this buyer and with today's legal mentions. */
export async function replaceInvoice(
  change: Change,
  orderId: string,
  business?: Business,
): Promise<StoredInvoice> {
  const order = await orderToInvoice(change, orderId)
  const standing = await findStanding(change, orderId)
  if (standing) await issueCreditNote(change, standing.invoice, standing.left)
  return issueInvoice(change, order, business)
}
