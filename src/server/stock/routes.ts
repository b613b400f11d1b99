import { z } from 'zod'
import { bulkAnswer, createdOf, idParams, listOf, paging, type WireList } from '@shared/contract/common'
import {
  adjustment,
  delivery,
  ledgerLine,
  levelsRequest,
  lowProduct,
  shelfCount,
  stockLevel,
} from '@shared/contract/warehouse'
import { bulkAnswerOf, commit } from '../activity/commit'
import type { Api } from '../platform/http/api'
import { notFound } from '../platform/refusal'
import { readSettings } from '../settings/settings'
import { adjustStock, applyCount, receiveDelivery } from './corrections'
import { readLevels } from './levels'
import { type Paging, readLedger, readLowStock, type Rows } from './reports'

const access = 'manageStock'
const params = idParams('Product')
const query = z.object(paging)

function asList<Row>({ rows, total }: Rows<Row>, { page, limit }: Paging): WireList<Row> {
  const paginationResult = { currentPage: page, limit, numberOfPages: Math.ceil(total / limit) }
  return { results: rows.length, total, paginationResult, data: rows }
}

export function stockRoutes(api: Api): void {
  api.route(
    'POST /stock/levels',
    {
      summary: 'Read how much of some products is for sale, and how much is promised',
      access,
      body: levelsRequest,
      answer: createdOf(z.array(stockLevel)),
    },
    async ({ shop, body }) => ({ data: await readLevels(shop.database.read, body.products) }),
  )

  api.route(
    'GET /stock/low',
    {
      summary: 'List the active products that are running low',
      access,
      query,
      answer: listOf(lowProduct).extend({ threshold: z.number() }),
    },
    async (call) => {
      const db = call.shop.database.read
      const { lowStockAt } = await readSettings(db)
      return { ...asList(await readLowStock(db, lowStockAt, call.query), call.query), threshold: lowStockAt }
    },
  )

  api.route(
    'GET /products/:id/movements',
    {
      summary: "List a product's stock movements, newest first, with who, why and the balance",
      access,
      params,
      query,
      answer: listOf(ledgerLine),
    },
    async (call) => {
      const db = call.shop.database.read
      const { id } = call.params
      const product = await db.selectFrom('products').select('id').where('id', '=', id).executeTakeFirst()
      if (!product) throw notFound('product', id)
      return asList(await readLedger(db, id, call.query), call.query)
    },
  )

  api.route(
    'POST /products/:id/movements',
    {
      summary: "Adjust a product's stock, for a reason",
      access,
      params,
      body: adjustment,
      answer: bulkAnswer,
    },
    (call) =>
      commit(call, { action: 'product.stock', note: call.body.note }, async (change) => {
        await adjustStock(change, call.params.id, call.body)
        return bulkAnswerOf(change)
      }),
  )

  api.route(
    'POST /stock/deliveries',
    { summary: "Receive a supplier's delivery: all or none", access, body: delivery, answer: bulkAnswer },
    (call) =>
      commit(call, { action: 'product.receive', note: call.body.reference }, async (change) => {
        await receiveDelivery(change, call.body)
        return bulkAnswerOf(change)
      }),
  )

  api.route(
    'POST /stock/counts',
    {
      summary: 'Apply the differences that a count of the shelf found: all or none',
      description: 'If a product was corrected in another way after it was counted, the answer is 409.',
      access,
      body: shelfCount,
      answer: bulkAnswer,
    },
    (call) =>
      commit(call, { action: 'product.count' }, async (change) => {
        await applyCount(change, call.body)
        return bulkAnswerOf(change)
      }),
  )
}
