import { z } from 'zod'
import { activity } from '@shared/contract/activity'
import { createdOf, idParams, listQuery, successOf } from '@shared/contract/common'
import { basket, enteredOrder, orderCounts, orderEdit, orderNote, quote } from '@shared/contract/desk'
import { order } from '@shared/contract/orders'
import { commit } from '../activity/commit'
import type { Api } from '../platform/http/api'
import { asSuccess, writeOrder } from '../wire/answers'
import { readAmount, readBasket, readEnteredOrder, readOrderChanges, writeQuote } from '../wire/desk'
import { writeActivity } from '../wire/history'
import { tidyQuery } from '../wire/old-clients'
import { priceBasket } from './basket'
import { editOrder } from './edit-order'
import { enterOrder } from './enter-order'
import { countOrders } from './order-counts'
import { readOrder } from './order-queries'
import { readTimeline, recordEvent } from './timeline'

const access = 'manageOrders'
const params = idParams('Order')

export function deskRoutes(api: Api): void {
  api.route(
    'GET /orders/counts',
    {
      summary: "Count the orders in each status, under the list's search and filters",
      access,
      query: listQuery,
      answer: createdOf(orderCounts),
    },
    async ({ shop, query }) => ({ data: await countOrders(shop.database.read, tidyQuery(query)) }),
  )

  api.route(
    'POST /orders/quote',
    {
      summary: 'Price an order that is being entered or changed. Nothing is saved',
      access,
      body: basket,
      answer: createdOf(quote),
    },
    async ({ shop, caller, body }) => {
      const db = shop.database.read
      const changed = body.order ? await readOrder(db, body.order, caller) : undefined
      const { totals, products, couponProblem } = await priceBasket(db, caller, readBasket(body), changed)
      return { data: writeQuote({ ...totals, products, couponProblem }) }
    },
  )

  api.route(
    'POST /orders',
    {
      summary: 'Enter a cash order taken by phone or WhatsApp',
      access,
      body: enteredOrder,
      status: 201,
      answer: successOf(order),
    },
    (call) =>
      commit(call, { action: 'order.create' }, async (change) => {
        const id = await enterOrder(change, call.caller, readEnteredOrder(call.body))
        return asSuccess(writeOrder(await readOrder(change.tx, id, call.caller)))
      }),
  )

  api.route(
    'PUT /orders/:id',
    {
      summary: "Change an order's lines, address or fee, until it ships",
      description:
        'Stock and totals follow. A packed order whose goods change goes back to confirmed. The total of a paid order cannot change.',
      access,
      params,
      body: orderEdit,
      answer: successOf(order),
    },
    (call) =>
      commit(call, { action: 'order.update' }, async (change) => {
        const {
          caller,
          body,
          params: { id },
        } = call
        await editOrder(change, caller, {
          id,
          set: readOrderChanges(body),
          seen: readOrderChanges(body.was ?? {}),
          expectedTotalCentimes: readAmount(body.expectedTotal),
        })
        return asSuccess(writeOrder(await readOrder(change.tx, id, caller)))
      }),
  )

  api.route(
    'GET /orders/:id/timeline',
    {
      summary: 'List all that has happened to an order, newest first',
      access,
      params,
      answer: createdOf(z.array(activity)),
    },
    async ({ shop, caller, params: { id } }) => {
      const db = shop.database.read
      await readOrder(db, id, caller)
      return { data: (await readTimeline(db, id)).map((one) => writeActivity(one, caller)) }
    },
  )

  api.route(
    'POST /orders/:id/notes',
    {
      summary: "Put a note for colleagues on an order's timeline",
      access,
      params,
      body: orderNote,
      status: 201,
      answer: createdOf(z.object({ activity: z.string() })),
    },
    (call) =>
      commit(call, { action: 'order.note' }, async (change) => {
        recordEvent(change, await readOrder(change.tx, call.params.id, call.caller), 'desk.note', call.body)
        return { data: { activity: change.activityId } }
      }),
  )
}
