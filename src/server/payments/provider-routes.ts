/** Where providers call, and where shoppers pass through on their way to and from them. None of it needs a session. */
import type { FastifyInstance, FastifyRequest } from 'fastify'
import { paymentPagePath } from '@shared/pages'
import { cardProviders } from '@shared/settings'
import { readOrder } from '../orders/order-queries'
import { originOf } from '../platform/http/api'
import { forbidCaching } from '../platform/http/browser-rules'
import { unknownRoute } from '../platform/http/failures'
import { readSettings } from '../settings/settings'
import type { Shop } from '../shop'
import { callbackPath, paymentUrls } from './addresses'
import { payPage } from './pay-page'
import { findPayment, type Payment } from './payment-state'
import { abandonPayment, settle } from './payments'
import { findProvider } from './providers'

type WithToken = { Params: { token: string } }

const resultUrl = ({ token, storefrontOrigin }: Payment, theirPath: string): string =>
  storefrontOrigin ? storefrontOrigin + theirPath : paymentPagePath(token)

export async function serveProviderRoutes(
  scope: FastifyInstance,
  shop: Shop,
  publicUrl?: string,
): Promise<void> {
  const db = shop.database.read
  // A signature covers the very bytes that were sent.
  scope.removeAllContentTypeParsers()
  scope.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, done) => done(null, body))
  forbidCaching(scope)

  async function paymentOf(request: FastifyRequest<WithToken>): Promise<Payment> {
    const payment = await findPayment(db, 'token', request.params.token)
    if (!payment) throw unknownRoute(request)
    return payment
  }

  for (const name of cardProviders) {
    scope.post<{ Body?: Buffer }>(callbackPath(name), async (request, reply) => {
      const provider = await findProvider(db, shop.services, name)
      if (!provider) throw unknownRoute(request)
      const notice = await provider.verify(request.body ?? Buffer.alloc(0), request.headers)
      const outcome = notice ? await settle(shop, name, notice) : 'forged'

      // The practice provider's callback comes from the shopper's own browser.
      if (name === 'practice' && notice?.kind === 'paid' && outcome === 'taken') {
        return reply.redirect(paymentUrls('', name, notice.token).done, 303)
      }
      const { status, text } = provider.answer(outcome)
      return reply.code(status).type('text/plain').send(text)
    })
  }

  scope.get<WithToken>('/pay/:token', async (request, reply) => {
    const payment = await paymentOf(request)
    const provider = await findProvider(db, shop.services, payment.provider)
    if (payment.state !== 'pending' || !provider?.form)
      return reply.redirect(resultUrl(payment, '/cart'), 303)

    const checkout = {
      token: payment.token,
      order: await readOrder(db, payment.orderId, null),
      shopName: (await readSettings(db)).name,
      urls: paymentUrls(originOf(request, publicUrl), provider.name, payment.token),
    }
    const { markup, policy } = payPage(checkout, provider.form(checkout), provider.name === 'practice')
    return reply.type('text/html; charset=utf-8').header('content-security-policy', policy).send(markup)
  })

  // Stripe sends the shopper back with a GET, and CMI with a POST.
  scope.route<WithToken>({
    method: ['GET', 'POST'],
    url: '/pay/:token/done',
    handler: async (request, reply) =>
      reply.redirect(resultUrl(await paymentOf(request), '/user/allorders'), 303),
  })

  scope.route<WithToken>({
    method: ['GET', 'POST'],
    url: '/pay/:token/cancel',
    async handler(request, reply) {
      const payment = await paymentOf(request)
      await abandonPayment(shop, payment)
      return reply.redirect(resultUrl(payment, '/cart'), 303)
    },
  })
}
