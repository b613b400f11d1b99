import type Stripe from 'stripe'
import { wordsIn } from '../locales/words'
import { messageOf, redact } from '../platform/redact'
import { minuteMs } from '../platform/time'
import type { CardProvider, Notice } from './card-provider'

interface Keys {
  secretKey: string
  webhookSecret: string
  /** Another address for Stripe's API, such as a stand-in's. */
  apiUrl?: URL
}

/** Stripe accepts no less than 30 minutes. */
const sessionLifeMs = 31 * minuteMs

function toNotice(event: Stripe.Event): Notice {
  if (!event.type.startsWith('checkout.session.')) return { kind: 'other' }
  const session = event.data.object as Stripe.Checkout.Session
  const token = session.client_reference_id ?? ''
  if (event.type === 'checkout.session.expired') return { kind: 'expired', token }
  if (session.payment_status !== 'paid') return { kind: 'other' }
  return {
    kind: 'paid',
    token,
    reference: typeof session.payment_intent === 'string' ? session.payment_intent : session.id,
    amountCentimes: session.amount_total ?? 0,
    isInDirhams: session.currency === 'mad',
  }
}

export function stripeProvider({ secretKey, webhookSecret, apiUrl }: Keys): CardProvider {
  async function connect(): Promise<Stripe> {
    const { default: StripeClient } = await import('stripe')
    const protocol = apiUrl?.protocol === 'http:' ? 'http' : 'https'
    const elsewhere = apiUrl && ({ protocol, host: apiUrl.hostname, port: apiUrl.port || undefined } as const)
    return new StripeClient(secretKey, {
      timeout: 15_000,
      maxNetworkRetries: 1,
      telemetry: false,
      ...elsewhere,
    })
  }

  function failWithoutKey(error: unknown): never {
    throw new Error(redact(messageOf(error), [secretKey]))
  }

  return {
    name: 'stripe',

    async start({ token, order, shopName, urls }) {
      const name = wordsIn(order.language)('payment.title', { number: order.number, shop: shopName })
      const stripe = await connect()
      const session = await stripe.checkout.sessions
        .create({
          mode: 'payment',
          client_reference_id: token,
          customer_email: order.customer.email,
          // One line for the whole order, so that Stripe's rounding cannot differ from the shop's.
          line_items: [
            {
              quantity: 1,
              price_data: { currency: 'mad', unit_amount: order.totalCentimes, product_data: { name } },
            },
          ],
          expires_at: Math.floor((Date.now() + sessionLifeMs) / 1000),
          success_url: urls.done,
          cancel_url: urls.cancel,
        })
        .catch(failWithoutKey)
      if (!session.url) throw new Error('Stripe gave no address to pay at')
      return { url: session.url, reference: session.id }
    },

    async withdraw(sessionId) {
      await (await connect()).checkout.sessions.expire(sessionId)
    },

    async verify(body, headers) {
      const { webhooks } = await connect()
      const signature = headers['stripe-signature'] ?? ''
      const event = await webhooks.constructEventAsync(body, signature, webhookSecret).catch(() => undefined)
      return event && toNotice(event)
    },

    // Stripe repeats a callback for days unless it gets a 200.
    answer: (outcome) => ({ status: outcome === 'forged' ? 400 : 200, text: outcome }),
  }
}
