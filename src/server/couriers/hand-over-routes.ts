import { z } from 'zod'
import { createdOf, idParams } from '@shared/contract/common'
import {
  candidate,
  candidatesRequest,
  handOver as wireHandOver,
  newHandOver,
  sheetQuery,
} from '@shared/contract/couriers'
import { limits } from '@shared/limits'
import { commit } from '../activity/commit'
import { orderList } from '../orders/order-queries'
import { readRows } from '../platform/database/paging'
import type { Api } from '../platform/http/api'
import { hasValue, listRoute } from '../platform/lists/route'
import { selectedIds } from '../platform/lists/selection'
import { xlsxContentType } from '../sheets/sheet'
import { handOver, ordersCalled, readCandidates } from './hand-over'
import { handOverList, writeHandOvers } from './lists'

const access = 'manageOrders'
const sheetTypes = { csv: 'text/csv; charset=utf-8', xlsx: xlsxContentType }

export function handOverRoutes(api: Api): void {
  listRoute(api, '/hand-overs', {
    summary: 'List hand-overs',
    access,
    list: handOverList,
    item: wireHandOver,
    write: writeHandOvers,
  })

  api.route(
    'POST /hand-overs/candidates',
    {
      summary: 'Say whether the selected or scanned orders can be handed over. Changes nothing',
      access,
      body: candidatesRequest,
      answer: createdOf(z.array(candidate)),
    },
    async ({ shop, body }) => {
      const db = shop.database.read
      const list = { ...orderList, selectionMax: limits.handOverMax }
      const ids =
        'code' in body ? await ordersCalled(db, body.code) : await selectedIds(db, list, body.selection)
      return { data: await readCandidates(db, ids) }
    },
  )

  api.route(
    'POST /hand-overs',
    {
      summary: 'Ship orders with a courier: all or none',
      access,
      body: newHandOver,
      status: 201,
      answer: createdOf(wireHandOver.optional()),
    },
    (call) =>
      commit(call, { action: 'order.hand-over' }, async (change) => {
        const id = await handOver(change, call.body)
        const [data] = await writeHandOvers(
          change.tx,
          await readRows(change.tx, 'handOvers', [hasValue('id', id)]),
        )
        return { data }
      }),
  )

  api.route(
    'GET /hand-overs/:id/sheet',
    {
      summary: "Download the courier's sheet",
      access,
      params: idParams('Hand-over'),
      query: sheetQuery,
      answer: z.unknown().describe('An xlsx workbook or a CSV file.'),
    },
    async ({ shop, params, query, reply }) => {
      const { format } = query
      const { writeCourierSheet } = await import('./courier-sheet')
      const sheet = await writeCourierSheet(shop.database.read, params.id, format)
      void reply
        .type(sheetTypes[format])
        .header('content-disposition', `attachment; filename="parcels.${format}"`)
      return sheet
    },
  )
}
