/** A credit note is the difference between two states of a sale, so an invoice and its credit notes always add up. */
import type { InvoiceAmounts } from '@shared/invoices'
import { isRestocked } from '@shared/order-status'
import { keptLines, lineTotal, splitVat, type Units } from '@shared/vat'
import type { SoldOrder } from '../orders/order-rows'

const nothingSold: InvoiceAmounts = { lines: [], deliveryCentimes: 0, vat: [] }

export const isNothing = ({ lines, deliveryCentimes }: InvoiceAmounts): boolean =>
  lines.length === 0 && deliveryCentimes === 0

/** What the customer keeps. Delivery stays sold until the whole order is cancelled or back. */
export function amountsSold(order: SoldOrder, returned: Units, deliveryVatRate: number): InvoiceAmounts {
  const { deliveryCentimes } = order
  const lines = keptLines(order, returned)
    .filter(({ quantity }) => quantity > 0)
    .map(({ id, title, sku, quantity, unitCentimes, discountCentimes, vatRate }) => ({
      id,
      title,
      sku,
      quantity,
      unitCentimes,
      discountCentimes,
      vatRate,
    }))
  if (isRestocked(order.status) || lines.length === 0) return nothingSold

  const taxed = lines.map((line) => ({ rate: line.vatRate, totalCentimes: lineTotal(line) }))
  if (deliveryCentimes > 0) taxed.push({ rate: deliveryVatRate, totalCentimes: deliveryCentimes })
  return { lines, deliveryCentimes, vat: splitVat(taxed) }
}

export function isWithin(whole: InvoiceAmounts, part: InvoiceAmounts): boolean {
  const unitsOf = new Map(whole.lines.map(({ id, quantity }) => [id, quantity]))
  return part.lines.every(({ id, quantity }) => quantity <= (unitsOf.get(id) ?? 0))
}

export function without(whole: InvoiceAmounts, part: InvoiceAmounts): InvoiceAmounts {
  const lines = whole.lines.map((line) => {
    const taken = part.lines.find(({ id }) => id === line.id)
    return {
      ...line,
      quantity: line.quantity - (taken?.quantity ?? 0),
      discountCentimes: line.discountCentimes - (taken?.discountCentimes ?? 0),
    }
  })
  const vat = whole.vat.map(({ rate, totalCentimes, vatCentimes }) => {
    const taken = part.vat.find((share) => share.rate === rate)
    return {
      rate,
      totalCentimes: totalCentimes - (taken?.totalCentimes ?? 0),
      vatCentimes: vatCentimes - (taken?.vatCentimes ?? 0),
    }
  })
  return {
    lines: lines.filter(({ quantity }) => quantity > 0),
    deliveryCentimes: whole.deliveryCentimes - part.deliveryCentimes,
    vat: vat.filter(({ totalCentimes }) => totalCentimes > 0),
  }
}
