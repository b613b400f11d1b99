import type { WireInvoice } from '@shared/contract/invoices'
import { type Invoice, referenceOf, totalOf } from '@shared/invoices'
import { toDirhams } from '@shared/money'

export const writeInvoice = (invoice: Invoice): WireInvoice => ({
  _id: invoice.id,
  kind: invoice.kind,
  number: invoice.number,
  reference: referenceOf(invoice),
  day: invoice.day,
  orderId: invoice.orderId,
  orderNumber: invoice.orderNumber,
  corrects: invoice.corrects,
  seller: invoice.seller,
  buyer: invoice.buyer,
  paymentMethod: invoice.paymentMethod,
  couponName: invoice.couponName,
  lines: invoice.lines.map(({ unitCentimes, discountCentimes, ...same }) => ({
    ...same,
    price: toDirhams(unitCentimes),
    discount: toDirhams(discountCentimes),
  })),
  delivery: toDirhams(invoice.deliveryCentimes),
  deliveryVatRate: invoice.deliveryVatRate,
  vat: invoice.vat.map(({ rate, totalCentimes, vatCentimes }) => ({
    rate,
    total: toDirhams(totalCentimes),
    vat: toDirhams(vatCentimes),
  })),
  total: toDirhams(totalOf(invoice)),
})
