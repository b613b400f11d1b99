import { z } from 'zod'
import { bulkAnswer, createdOf, idParams } from '@shared/contract/common'
import {
  balance,
  candidate,
  candidatesRequest,
  cashEntry,
  courier,
  courierEdit,
  handOver as wireHandOver,
  newCourier,
  newHandOver,
  parcel,
  parcelEdit,
  sheetQuery,
} from '@shared/contract/couriers'
import { limits } from '@shared/limits'
import { toCentimes } from '@shared/money'
import { courierDefaults } from '@shared/parcels'
import { bulkAnswerOf, commit } from '../activity/commit'
import { recordRoutes } from '../activity/record-routes'
import { editRecord } from '../activity/records'
import { orderList } from '../orders/order-queries'
import { readRows } from '../platform/database/paging'
import type { Api } from '../platform/http/api'
import { hasValue, listRoute } from '../platform/lists/route'
import { selectedIds } from '../platform/lists/selection'
import { Refusal } from '../platform/refusal'
import { readEdit } from '../wire/requests'
import { readBalances } from './balances'
import { settleByHand } from './cash'
import { courierKind, courierList, writeCourier } from './couriers'
import { handOver, ordersCalled, readCandidates } from './hand-over'
import { handOverList, parcelList, writeHandOvers, writeParcels } from './lists'
import { type ParcelFields, parcelKind } from './parcel-kind'
import { statementRoutes } from './statements/routes'

const access = 'manageOrders'
const sheetTypes = {
  csv: 'text/csv; charset=utf-8',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
}

function parcelRoutes(api: Api): void {
  listRoute(api, '/parcels', {
    summary: 'List parcels',
    access,
    list: parcelList,
    item: parcel,
    write: (db, rows, { caller }) => writeParcels(db, rows, caller),
  })

  api.route(
    'PUT /parcels/:id',
    {
      summary: 'Correct a tracking number',
      access,
      params: idParams('Parcel'),
      body: parcelEdit,
      answer: bulkAnswer,
    },
    (call) =>
      commit(call, { action: 'parcel.update' }, async (change) => {
        await editRecord(change, parcelKind, readEdit<ParcelFields>('parcel', call.params.id, call.body))
        return bulkAnswerOf(change)
      }),
  )

  api.route(
    'POST /parcels/cash',
    {
      summary: 'Settle the selected parcels without a statement',
      access: 'settlePayments',
      body: cashEntry,
      answer: bulkAnswer,
    },
    (call) => {
      const { selection, action, amount, note } = call.body
      return commit(call, { action: 'order.cash', note }, async (change) => {
        const ids = await selectedIds(change.tx, parcelList, selection)
        if (amount && ids.length !== 1) throw new Refusal('invalid', 'An amount is for one parcel at a time')
        for (const id of ids) await settleByHand(change, id, action, amount && toCentimes(amount))
        const changed = change.entries.filter(({ entity }) => entity === 'parcel').length
        return { data: { ...bulkAnswerOf(change).data, changed } }
      })
    },
  )
}

function handOverRoutes(api: Api): void {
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

export function courierRoutes(api: Api): void {
  recordRoutes(api, '/couriers', {
    kind: courierKind,
    editors: access,
    newBody: newCourier,
    editBody: courierEdit,
    defaults: courierDefaults,
    listing: {
      summary: 'List couriers',
      access,
      list: courierList,
      item: courier,
      write: async (_db, rows) => rows.map(writeCourier),
    },
  })

  api.route(
    'GET /couriers/balances',
    { summary: 'Say what each courier holds and owes', access, answer: createdOf(z.array(balance)) },
    async ({ shop }) => ({ data: await readBalances(shop.database.read) }),
  )

  parcelRoutes(api)
  handOverRoutes(api)
  statementRoutes(api)
}
