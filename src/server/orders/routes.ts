import { bulkAnswer, idParams, oneOf, successOf } from '@shared/contract/common'
import {
  checkout,
  checkoutQuery,
  newOrder,
  order,
  orderSelectionAction,
  orderStep,
} from '@shared/contract/orders'
import type { Change, Intent } from '../activity/change'
import { bulkAnswerOf, commit } from '../activity/commit'
import { readCart } from '../cart/cart'
import { clearCart } from '../cart/cart-edits'
import { confirmByMail } from '../mail/queue'
import { abandonPaymentOfCart } from '../payments/payments'
import type { Api, Call } from '../platform/http/api'
import { listRoute } from '../platform/lists/route'
import { selectedIds } from '../platform/lists/selection'
import { asOne, asSuccess, writeCheckout, writeOrder } from '../wire/answers'
import { readOrderRequest } from '../wire/requests'
import { stepEach } from './bulk-steps'
import { findLastAddress, placeOrder, priceWithDelivery } from './checkout'
import {
  asSeenBy,
  orderList,
  orderListFor,
  orderProjection,
  ordersVisibleTo,
  readOrder,
  toOrders,
} from './order-queries'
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
    listFor: ({ caller }) => orderListFor(caller),
    item: order,
    projection: orderProjection,
    where: ({ caller }) => ordersVisibleTo(caller),
    write: async (db, rows, { caller }) =>
      (await toOrders(db, rows)).map((one) => writeOrder(asSeenBy(caller, one))),
  })

  api.route(
    'GET /orders/:id',
    { summary: 'Read an order', access: 'readOrders', params, answer: oneOf(order) },
    async ({ shop, caller, params: { id } }) =>
      asOne(writeOrder(await readOrder(shop.database.read, id, caller))),
  )

  api.route(
    'GET /cart/checkout',
    {
      summary: 'Price your cart with its delivery to a city',
      access: 'shop',
      query: checkoutQuery,
      answer: oneOf(checkout),
    },
    async ({ shop, caller, query }) => {
      const db = shop.database.read
      const cart = await readCart(db, caller)
      const lastAddress = await findLastAddress(db, caller)
      const city = query.city ?? lastAddress?.city ?? ''
      return asOne(writeCheckout(cart, await priceWithDelivery(db, cart, city), lastAddress))
    },
  )

  api.route(
    'POST /orders/:id',
    {
      summary: 'Order the cart with this id, to pay in cash',
      description:
        'The order is placed only at `expectedTotal`, or else at the total that the cart last showed. Otherwise the answer is 409.',
      access: 'shop',
      params: idParams('Cart'),
      body: newOrder,
      status: 201,
      answer: successOf(order),
    },
    async (call) => {
      const { shop, caller } = call
      await abandonPaymentOfCart(shop, caller.id, call.params.id)
      return commit(call, { action: 'order.create' }, async (change) => {
        const placed = await placeOrder(
          change,
          caller,
          readOrderRequest(call.params.id, call.body, call.language),
          'cash',
        )
        await clearCart(change.tx, caller)
        await confirmByMail(change.tx, shop.services, placed)
        return asSuccess(writeOrder(placed))
      })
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
      setOrderStatus(change, id, status, call.body),
    )
  })

  api.route(
    'POST /orders/selection',
    {
      summary: 'Mark the selected orders paid, or move them on',
      description: 'If any cannot take the step, none does, and `refused` names them all.',
      access: 'manageOrders',
      body: orderSelectionAction,
      answer: bulkAnswer,
    },
    (call) => {
      const { body } = call
      const note = body.action === 'status' ? body.note : undefined
      return commit(call, { action: `order.${body.action}`, note }, async (change) => {
        const ids = await selectedIds(change.tx, orderList, body.selection)
        const stepOne = (id: string) =>
          body.action === 'pay' ? markOrderPaid(change, id) : setOrderStatus(change, id, body.status, body)
        await stepEach(change, ids, stepOne, body.skipRefused)
        return bulkAnswerOf(change)
      })
    },
  )
}
