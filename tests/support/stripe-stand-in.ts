import { createHmac, randomUUID } from 'node:crypto'
import { startStandIn } from './stand-in'

const settings = {
  cardProvider: 'stripe',
  stripeSecretKey: 'sk_test_stand_in',
  stripeWebhookSecret: 'whsec_stand_in',
}

const refusal = (status: number, message: string) => ({
  status,
  json: { error: { type: 'invalid_request_error', message } },
})

/** Stripe Checkout as its documentation describes it: sessions, a page with Pay and Back, and signed events. */
export async function startStripe() {
  const sessions = new Map()
  const interruptions = []

  /** Tells the shop that made the session. `changes` alter what is said of it. */
  async function notify(
    session,
    type: string,
    changes = {},
    { secret = settings.stripeWebhookSecret, age = 0 } = {},
  ) {
    const body = JSON.stringify({
      id: `evt_${randomUUID()}`,
      object: 'event',
      type,
      data: { object: { ...session, ...changes } },
    })
    const time = Math.floor(Date.now() / 1000) - age
    const signature = createHmac('sha256', secret).update(`${time}.${body}`).digest('hex')
    const headers = { 'content-type': 'application/json', 'stripe-signature': `t=${time},v1=${signature}` }
    const { port } = new URL(session.success_url)
    return (await fetch(`http://127.0.0.1:${port}/pay/callback/stripe`, { method: 'POST', headers, body }))
      .status
  }

  const pay = (session, changes?, signing?) =>
    notify(
      session,
      'checkout.session.completed',
      { payment_status: 'paid', payment_intent: `pi_${session.id}`, ...changes },
      signing,
    )

  async function createSession(form) {
    if (form.expires_at < Date.now() / 1000 + 30 * 60)
      return refusal(400, 'expires_at must be at least 30 minutes ahead')
    const id = `cs_${randomUUID()}`
    const item = (field: string) => form[`line_items[0]${field}`]
    sessions.set(id, {
      id,
      object: 'checkout.session',
      url: `${server.url}/c/pay/${id}`,
      status: 'open',
      payment_status: 'unpaid',
      client_reference_id: form.client_reference_id,
      currency: item('[price_data][currency]'),
      amount_total: item('[quantity]') * item('[price_data][unit_amount]'),
      success_url: form.success_url,
      cancel_url: form.cancel_url,
    })
    await interruptions.shift()?.(sessions.get(id))
    return { json: sessions.get(id) }
  }

  /** Runs `work` while the shop waits for its next session, and gives that session. */
  const beforeNextAnswer = (work) =>
    new Promise((resolve) => interruptions.push((session) => work().then(() => resolve(session))))

  const server = await startStandIn(async ({ method, url, headers }, form) => {
    const session = sessions.get(/cs_[\w-]+/.exec(url)?.[0])
    if (url.startsWith('/v1/')) {
      if (headers.authorization !== `Bearer ${settings.stripeSecretKey}`)
        return refusal(401, 'Invalid API Key provided')
      return session ? { json: Object.assign(session, { status: 'expired' }) } : createSession(form)
    }
    if (!session) return { status: 404 }
    if (method === 'GET') {
      const amount = (session.amount_total / 100).toFixed(2)
      return {
        html: `<h1>${amount} MAD</h1><form method="post"><button>Pay</button></form><a href="${session.cancel_url}">Back</a>`,
      }
    }
    await pay(session)
    return { redirect: session.success_url }
  })

  return {
    ...server,
    settings,
    notify,
    pay,
    beforeNextAnswer,
    sessionAt: (url: string) => sessions.get(url.split('/').at(-1)),
  }
}
