/** What the office needs in order to lay papers out. These calls change nothing: they are POSTs as a selection can be long. */
import { z } from 'zod'
import { oneOf } from '@shared/contract/common'
import { invoice, letterhead, ofSelection } from '@shared/contract/invoices'
import { shipment } from '@shared/contract/papers'
import { groupBy } from '@shared/group-by'
import { limits } from '@shared/limits'
import { currentOf, invoiceList, readInvoices } from '../invoices/invoice-rows'
import { letterheadOf } from '../invoices/letterhead'
import { orderList } from '../orders/order-queries'
import type { Api, Call } from '../platform/http/api'
import type { List } from '../platform/lists/list'
import { selectedIds } from '../platform/lists/selection'
import { Refusal } from '../platform/refusal'
import { readSettings } from '../settings/settings'
import { asOne } from '../wire/answers'
import { writeInvoice } from '../wire/invoices'
import { readShipments } from './shipments'

type SelectionCall = Pick<Call, 'shop'> & { body: z.infer<typeof ofSelection> }

async function idsToPrint({ shop, body }: SelectionCall, list: List): Promise<string[]> {
  const max = limits.printMax
  const ids = await selectedIds(shop.database.read, { ...list, selectionMax: max }, body.selection)
  if (ids.length > max)
    throw new Refusal('selection-too-large', `Select at most ${max} rows at once`, { max })
  return ids
}

export function paperRoutes(api: Api): void {
  api.route(
    'GET /papers/letterhead',
    { summary: 'Read how the shop appears on its papers', access: 'manageOrders', answer: oneOf(letterhead) },
    async ({ shop }) => asOne(letterheadOf(await readSettings(shop.database.read))),
  )

  api.route(
    'POST /papers/shipments',
    {
      summary: 'Read the selected orders for their slips and labels',
      access: 'manageOrders',
      body: ofSelection,
      answer: oneOf(z.array(shipment)),
    },
    async (call) => asOne(await readShipments(call.shop.database.read, await idsToPrint(call, orderList))),
  )

  const ofInvoices = { body: ofSelection, answer: oneOf(z.array(invoice)) }

  api.route(
    'POST /papers/order-invoices',
    {
      ...ofInvoices,
      summary: "Read each selected order's latest invoice and its credit notes",
      access: 'manageOrders',
    },
    async (call) => {
      const papers = await readInvoices(call.shop.database.read, 'orderId', await idsToPrint(call, orderList))
      const byOrder = groupBy(papers, ({ orderId }) => orderId)
      return asOne([...byOrder.values()].flatMap(currentOf).map(writeInvoice))
    },
  )

  api.route(
    'POST /papers/invoices',
    { ...ofInvoices, summary: 'Read the selected invoices and credit notes', access: 'keepAccounts' },
    async (call) => {
      const papers = await readInvoices(call.shop.database.read, 'id', await idsToPrint(call, invoiceList))
      return asOne(papers.map(writeInvoice))
    },
  )
}
