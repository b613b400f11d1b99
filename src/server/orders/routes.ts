import { z } from 'zod'
import { bulkAnswer, idParams, oneOf, successOf } from '@shared/contract/common'
import { newOrder, order, orderSelectionAction, orderStep } from '@shared/contract/orders'
import type { Change, Intent } from '../activity/change'
import { bulkAnswerOf, commit } from '../activity/commit'
import type { Api, Call } from '../platform/http/api'
import { listRoute } from '../platform/lists/route'
import { selectedIds } from '../platform/lists/selection'
import { Refusal } from '../platform/refusal'
import { asOne, asSuccess, writeOrder } from '../wire/answers'
import { cartToOrder, placeCashOrder } from './checkout'
import { orderList, ordersVisibleTo, readOrder, toOrders } from './order-queries'
import { markOrderPaid, setOrderStatus } from './steps'

const params = idParams('Order')

function takeStep(
  call: Call<'manageOrders', { id: string }>,
  intent: Pick<Intent, 'action' | 'note'>,
  step: (change: Change, id: string) => Promise<void>,
) {
  return commit(call, intent, async (change) => {
    await step(change, call.params.id)
    return asSuccess(writeOrder(await readOrder(change.tx, call.params.id, call.caller)))
  })
}

export function orderRoutes(api: Api): void {
  listRoute(api, '/orders', {
    summary: "List orders: a shopper's own, or everyone's for staff",
    access: 'readOrders',
    list: orderList,
    item: order,
    where: ({ caller }) => ordersVisibleTo(caller),
    write: async (db, rows) => (await toOrders(db, rows)).map(writeOrder),
  })

  api.route(
    'GET /orders/:id',
    { summary: 'Read an order', access: 'readOrders', params, answer: oneOf(order) },
    async ({ shop, caller, params: { id } }) =>
      asOne(writeOrder(await readOrder(shop.database.read, id, caller))),
  )

  api.route(
    'POST /orders/:id',
    {
      summary: 'Order the cart with this id, to pay in cash',
      description:
        'The order is placed only at the total that the cart last showed; otherwise the answer is 409.',
      access: 'shop',
      params: idParams('Cart'),
      body: newOrder,
      status: 201,
      answer: successOf(order),
    },
    (call) =>
      commit(call, { action: 'order.create' }, async (change) => {
        const placed = await placeCashOrder(change, call.caller, call.params.id, call.body.shippingAddress)
        return asSuccess(writeOrder(placed))
      }),
  )

  api.route(
    'GET /orders/checkout-session/:id',
    {
      summary: 'Start a card payment for the cart with this id',
      access: 'shop',
      params: idParams('Cart'),
      answer: z.object({ status: z.literal('success'), session: z.object({ url: z.string() }) }),
    },
    async ({ shop, caller, params: { id } }) => {
      await cartToOrder(shop.database.read, caller, id)
      throw new Refusal('card-not-offered', 'This shop takes cash on delivery only')
    },
  )

  const step = { access: 'manageOrders', params, answer: successOf(order) } as const

  api.route('PUT /orders/:id/pay', { ...step, summary: 'Mark an order paid', status: 201 }, (call) =>
    takeStep(call, { action: 'order.pay' }, markOrderPaid),
  )

  api.route('PUT /orders/:id/deliver', { ...step, summary: 'Mark an order delivered', status: 201 }, (call) =>
    takeStep(call, { action: 'order.status' }, (change, id) => setOrderStatus(change, id, 'delivered')),
  )

  api.route('PUT /orders/:id/status', { ...step, summary: 'Move an order on', body: orderStep }, (call) => {
    const { status, note } = call.body
    return takeStep(call, { action: 'order.status', note }, (change, id) =>
      setOrderStatus(change, id, status),
    )
  })

  api.route(
    'POST /orders/selection',
    {
      summary: 'Mark the selected orders paid, or move them on: all or none',
      access: 'manageOrders',
      body: orderSelectionAction,
      answer: bulkAnswer,
    },
    (call) => {
      const { body } = call
      return commit(call, { action: `order.${body.action}` }, async (change) => {
        for (const id of await selectedIds(change.tx, orderList, body.selection)) {
          if (body.action === 'pay') await markOrderPaid(change, id)
          else await setOrderStatus(change, id, body.status)
        }
        return bulkAnswerOf(change)
      })
    },
  )
}
