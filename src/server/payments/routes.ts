import { z } from 'zod'
import { idParams, nothing, oneOf, successOf } from '@shared/contract/common'
import { checkoutSession, newOrder, order, paymentResolution, paymentStatus } from '@shared/contract/orders'
import { toDirhams } from '@shared/money'
import { commit } from '../activity/commit'
import type { OrderRequest } from '../orders/checkout'
import { readOrder } from '../orders/order-queries'
import type { Api, Call } from '../platform/http/api'
import { Refusal } from '../platform/refusal'
import { asOne, asSuccess, writeOrder } from '../wire/answers'
import { readOrderRequest } from '../wire/requests'
import { startCardCheckout } from './card-checkout'
import { findPayment } from './payment-state'
import { abandonPaymentOf, resolvePayment } from './payments'

export function paymentRoutes(api: Api, allowedOrigins: string[]): void {
  async function start({ shop, caller, origin, request }: Call<'shop'>, wanted: OrderRequest) {
    const storefront = allowedOrigins.find((allowed) => allowed === request.headers.origin) ?? null
    const url = await startCardCheckout(shop, caller, wanted, { shop: origin, storefront })
    return { status: 'success', session: { url } } as const
  }

  const route = { access: 'shop', params: idParams('Cart'), answer: checkoutSession } as const

  api.route(
    'POST /orders/checkout-session/:id',
    {
      ...route,
      summary: 'Order the cart with this id, to pay by card at `session.url`',
      description:
        'The order holds its stock for 35 minutes. The cart is kept until the provider confirms the payment.',
      body: newOrder,
    },
    (call) => start(call, readOrderRequest(call.params.id, call.body, call.language)),
  )

  api.route(
    'GET /orders/checkout-session/:id',
    {
      ...route,
      summary: "The same without an address, for existing clients. The order has only the account's phone",
    },
    (call) => {
      const address = { details: '', phone: call.caller.phone ?? '', city: '', postalCode: '' }
      return start(call, { cartId: call.params.id, address, language: call.language })
    },
  )

  api.route(
    'GET /payments/:token',
    {
      summary: 'Read how a card payment stands',
      access: 'anyone',
      params: z.object({ token: z.string() }),
      answer: oneOf(paymentStatus),
    },
    async ({ shop, params }) => {
      const payment = await findPayment(shop.database.read, 'token', params.token)
      if (!payment) throw new Refusal('not-found', 'There is no such payment')
      const { number, totalCentimes } = await readOrder(shop.database.read, payment.orderId, null)
      return asOne({ state: payment.state, orderNumber: number, total: toDirhams(totalCentimes) })
    },
  )

  api.route(
    'DELETE /cart/payment',
    {
      summary: 'Give up the card payment that your cart waits for',
      access: 'shop',
      status: 204,
      answer: nothing,
    },
    ({ shop, caller }) => abandonPaymentOf(shop, caller.id),
  )

  api.route(
    'PUT /orders/:id/card',
    {
      summary: 'Close a flagged card payment',
      description:
        '`accept` reopens the order of a late payment, if its stock is there. `refunded` records that the money was sent back.',
      access: 'settlePayments',
      params: idParams('Order'),
      body: paymentResolution,
      answer: successOf(order),
    },
    (call) =>
      commit(call, { action: 'order.card' }, async (change) => {
        await resolvePayment(change, call.shop.services, call.params.id, call.body.resolution)
        return asSuccess(writeOrder(await readOrder(change.tx, call.params.id, call.caller)))
      }),
  )
}
