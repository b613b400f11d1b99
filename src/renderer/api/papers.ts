import type { WireList } from '@shared/contract/common'
import type { InvoicingPlan, WireInvoice } from '@shared/contract/invoices'
import type { WireShipment } from '@shared/contract/papers'
import type { Business, Invoice, Letterhead } from '@shared/invoices'
import type { Language } from '@shared/languages'
import type { Order, Page } from '@shared/models'
import { toCentimes } from '@shared/money'
import type { ApiRequest } from '@shared/transport'
import type { OfficeHost } from '@renderer/host/host'
import { call, pathOf, unwrap } from './client'
import type { ListQuery, Selection } from './list-query'
import { readOrder, readPage, writeQuery, writeSelection } from './wire'

export type InvoiceQuery = ListQuery<'createdAt' | 'total', 'kind' | 'day'>

/** An order as its slip and label show it. */
export interface Shipment extends Pick<WireShipment, 'parcel'> {
  order: Order
  toCollectCentimes: number
}

const readShipment = ({ order, toCollect, parcel }: WireShipment): Shipment => ({
  order: readOrder(order),
  toCollectCentimes: toCentimes(toCollect),
  parcel,
})

function readInvoice(wire: WireInvoice): Invoice {
  const { _id, reference: _reference, total: _total, lines, delivery, vat, ...same } = wire
  return {
    ...same,
    id: _id,
    lines: lines.map(({ price, discount, ...line }) => ({
      ...line,
      unitCentimes: toCentimes(price),
      discountCentimes: toCentimes(discount),
    })),
    deliveryCentimes: toCentimes(delivery),
    vat: vat.map((share) => ({
      rate: share.rate,
      totalCentimes: toCentimes(share.total),
      vatCentimes: toCentimes(share.vat),
    })),
  }
}

export function papersApi(host: OfficeHost) {
  async function dataOf<Data>(request: ApiRequest, signal?: AbortSignal): Promise<Data> {
    return (await call<{ data: Data }>(host, 'order', request, { signal })).body.data
  }

  const forSelection = <Data>(path: string, selection: Selection, signal?: AbortSignal) =>
    dataOf<Data>({ method: 'POST', path, json: { selection: writeSelection('order', selection) } }, signal)

  return {
    letterhead: (signal?: AbortSignal) =>
      dataOf<Letterhead>({ method: 'GET', path: '/papers/letterhead' }, signal),
    shipments: async (orders: Selection) =>
      (await forSelection<WireShipment[]>('/papers/shipments', orders)).map(readShipment),

    /** Each order's latest invoice, and that invoice's credit notes. */
    currentInvoices: async (orders: Selection) =>
      (await forSelection<WireInvoice[]>('/papers/order-invoices', orders)).map(readInvoice),
    selectedInvoices: async (invoices: Selection) =>
      (await forSelection<WireInvoice[]>('/papers/invoices', invoices)).map(readInvoice),
    async invoicesOf(orderId: string, signal?: AbortSignal): Promise<Invoice[]> {
      const path = `${pathOf('/orders', orderId)}/invoices`
      return (await dataOf<WireInvoice[]>({ method: 'GET', path }, signal)).map(readInvoice)
    },
    async listInvoices(query: InvoiceQuery, signal?: AbortSignal): Promise<Page<Invoice>> {
      const request = { method: 'GET', path: `/invoices?${writeQuery('order', query)}` } as const
      return readPage(
        (await call<WireList<WireInvoice>>(host, 'order', request, { signal })).body,
        readInvoice,
      )
    },

    planInvoices: (orders: Selection, signal?: AbortSignal) =>
      forSelection<InvoicingPlan>('/invoices/preview', orders, signal),
    issueInvoices: (orders: Selection) => forSelection<InvoicingPlan>('/invoices', orders),
    async issueInvoice(orderId: string, business?: Business): Promise<Invoice> {
      const path = `${pathOf('/orders', orderId)}/invoice`
      return readInvoice(await dataOf({ method: 'POST', path, json: { business } }))
    },
    async replaceInvoice(
      orderId: string,
      business: Business | undefined,
      idempotencyKey: string,
    ): Promise<Invoice> {
      const path = `${pathOf('/orders', orderId)}/invoice/replacement`
      return readInvoice(await dataOf({ method: 'POST', path, json: { business }, idempotencyKey }))
    },

    async saveWorkbook(month: string, language: Language, fileName: string): Promise<void> {
      const parameters = new URLSearchParams({ month, lang: language })
      unwrap(await host.download(`/invoices/workbook?${parameters.toString()}`, fileName), 'order')
    },
  }
}
