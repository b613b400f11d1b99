import { z } from 'zod'
import { createdOf, idParams, oneOf } from '@shared/contract/common'
import { invoice, invoiceRequest, invoicingPlan, ofSelection } from '@shared/contract/invoices'
import { commit } from '../activity/commit'
import { readOrder } from '../orders/order-queries'
import type { Api } from '../platform/http/api'
import { listRoute } from '../platform/lists/route'
import { asOne } from '../wire/answers'
import { writeInvoice } from '../wire/invoices'
import { invoiceList, readInvoices, toInvoice } from './invoice-rows'
import { invoiceOrder, replaceInvoice } from './issue'
import { planInvoicing } from './plan'

const action = 'order.invoice'

export function invoiceRoutes(api: Api): void {
  const ofOrder = { access: 'manageOrders', params: idParams('Order') } as const
  const issuing = { ...ofOrder, body: invoiceRequest, answer: createdOf(invoice) }

  api.route(
    'POST /orders/:id/invoice',
    {
      ...issuing,
      summary: "Issue an order's invoice",
      description: 'A second call returns the same invoice.',
    },
    (call) =>
      commit(call, { action }, async (change) => ({
        data: writeInvoice(await invoiceOrder(change, call.params.id, call.body.business)),
      })),
  )

  api.route(
    'POST /orders/:id/invoice/replacement',
    { ...issuing, summary: "Credit an order's invoice in full, and issue another" },
    (call) =>
      commit(call, { action }, async (change) => ({
        data: writeInvoice(await replaceInvoice(change, call.params.id, call.body.business)),
      })),
  )

  api.route(
    'GET /orders/:id/invoices',
    { ...ofOrder, summary: "Read an order's invoices and credit notes", answer: oneOf(z.array(invoice)) },
    async ({ shop, caller, params }) => {
      const { id } = await readOrder(shop.database.read, params.id, caller)
      return asOne((await readInvoices(shop.database.read, 'orderId', [id])).map(writeInvoice))
    },
  )

  const ofOrders = { access: 'manageOrders', body: ofSelection, answer: createdOf(invoicingPlan) } as const

  api.route(
    'POST /invoices/preview',
    { ...ofOrders, summary: 'Count the selected orders that would get an invoice' },
    async ({ shop, body }) => ({ data: (await planInvoicing(shop.database.read, body.selection)).plan }),
  )

  api.route(
    'POST /invoices',
    { ...ofOrders, summary: 'Invoice the selected orders that have none' },
    (call) =>
      commit(call, { action }, async (change) => {
        const { orderIds, plan } = await planInvoicing(change.tx, call.body.selection)
        for (const id of orderIds) await invoiceOrder(change, id)
        return { data: plan }
      }),
  )

  listRoute(api, '/invoices', {
    summary: 'List invoices and credit notes',
    access: 'keepAccounts',
    list: invoiceList,
    item: invoice,
    write: async (_db, rows) => rows.map((row) => writeInvoice(toInvoice(row))),
  })
}
