import { describe, expect, onTestFinished, test } from 'vitest'
import { address } from '../support/client'
import { startCmi } from '../support/cmi-stand-in'
import { startMailServer } from '../support/mail-server'
import { startStripe } from '../support/stripe-stand-in'
import { eventually, firstError, setClock, startShop, unknownId } from './fixtures'

async function shopWithCart(settings, options?) {
  const started = await startShop(options)
  const { admin, visitor } = started
  await admin.must('PUT', '/settings', { ...settings, deliveryFee: 30 })
  const product = await admin.addProduct({ price: 149.9, quantity: 1 })
  const shopper = await visitor.signUp({ name: "Zineb d'Aït <Ali>" })
  const cart = await shopper.addToCart(product)
  const tryCard = (expectedTotal = 179.9) =>
    shopper.post(`/orders/checkout-session/${cart._id}`, { shippingAddress: address, expectedTotal })
  return {
    ...started,
    product,
    shopper,
    cart,
    tryCard,
    order: async () => (await admin.read('/orders'))[0],
    stock: async () => (await admin.read(`/products/${product._id}`)).quantity,
  }
}

async function stripeShop(options = {}) {
  const stripe = await startStripe()
  onTestFinished(stripe.stop)
  const shop = await shopWithCart(stripe.settings, {
    ...options,
    services: { stripeApiUrl: new URL(stripe.url) },
  })
  const startPaying = async (total?) => stripe.sessionAt((await shop.tryCard(total)).body.session.url)
  return { ...shop, stripe, startPaying }
}

const visit = async (url: string, method = 'GET') =>
  (await fetch(url, { method, redirect: 'manual' })).headers.get('location')

test('without a provider card is not offered, and only the demo can practise', async () => {
  const { admin, visitor, tryCard, url } = await shopWithCart({})
  expect((await visitor.read('/storefront')).cardProvider).toBeNull()
  expect((await tryCard()).body.code).toBe('card-not-offered')
  for (const cardProvider of ['practice', 'stripe', 'cmi']) {
    expect(firstError(await admin.put('/settings', { cardProvider })).slice(0, 2)).toEqual([
      400,
      'cardProvider',
    ])
  }
  expect((await admin.put('/settings', { isDemo: true })).status).toBe(400)
  expect((await fetch(`${url}/pay/callback/practice`, { method: 'POST' })).status).toBe(404)
})

describe('Stripe', () => {
  test('the order holds its stock, and is paid by the callback alone, once', async () => {
    const { admin, shopper, stripe, startPaying, order, stock } = await stripeShop()
    const mail = await startMailServer()
    onTestFinished(mail.stop)
    await admin.must('PUT', '/settings', mail.settings)

    const session = await startPaying()
    expect(session).toMatchObject({ amount_total: 179_90, currency: 'mad' })
    expect(await startPaying()).toBe(session)
    expect(await visit(session.success_url)).toBe(`/order/payment/${session.client_reference_id}`)
    const waiting = await order()
    expect(waiting).toMatchObject({ isPaid: false, paymentMethodType: 'card', card: { state: 'pending' } })
    expect([await stock(), await shopper.read('/orders')]).toEqual([0, []])
    expect((await admin.put(`/orders/${waiting._id}/deliver`)).body.code).toBe('payment-pending')

    expect(await Promise.all([stripe.pay(session), stripe.pay(session)])).toEqual([200, 200])
    const paid = await order()
    expect(paid).toMatchObject({ isPaid: true, status: 'new', card: { state: 'paid', received: 179.9 } })
    expect((await shopper.get('/cart')).status).toBe(404)
    expect((await mail.next()).text).toContain('Paid by card.')

    await stripe.pay(session)
    await visit(session.cancel_url)
    expect(await shopper.read('/orders')).toEqual([paid])
    expect(await admin.read('/activity?action=order.card')).toMatchObject([{ canUndo: false }])
  })

  test('a forged, stale, unpaid or foreign event pays nothing', async () => {
    const { stripe, startPaying, order } = await stripeShop()
    const session = await startPaying()
    expect(await stripe.pay(session, {}, { secret: 'whsec_guess' })).toBe(400)
    expect(await stripe.pay(session, {}, { age: 3600 })).toBe(400)
    expect(await stripe.pay(session, { payment_status: 'unpaid' })).toBe(200)
    expect(await stripe.pay(session, { client_reference_id: 'of another site' })).toBe(200)
    expect(await order()).toMatchObject({ isPaid: false, card: { state: 'pending' } })
  })

  test.each([{ amount_total: 1_00 }, { currency: 'usd' }])(
    'a payment of %j is flagged, and pays nothing',
    async (wrong) => {
      const { admin, stripe, startPaying, order, stock } = await stripeShop()
      await stripe.pay(await startPaying(), wrong)
      const flagged = await order()
      expect(flagged).toMatchObject({ isPaid: false, status: 'cancelled', card: { state: 'wrong-amount' } })
      expect(await stock()).toBe(1)

      const resolve = (resolution) => admin.put(`/orders/${flagged._id}/card`, { resolution })
      expect((await resolve('accept')).status).toBe(409)
      expect((await resolve('refunded')).body.data.card.state).toBe('refunded')
    },
  )

  const waysToGiveUp = {
    'the shopper goes back': ({ session }) => visit(session.cancel_url),
    'the shopper says so in the cart': ({ shopper }) => shopper.delete('/cart/payment'),
    'the shopper changes the cart': ({ shopper, cart }) =>
      shopper.put(`/cart/${cart.cartItems[0]._id}`, { quantity: 1 }),
    'Stripe closes its page': ({ stripe, session }) => stripe.notify(session, 'checkout.session.expired'),
    'staff cancel the order': async ({ admin, order }) =>
      admin.put(`/orders/${(await order())._id}/status`, { status: 'cancelled' }),
    'nothing is heard for 35 minutes': () => setClock(Date.now() + 36 * 60_000),
  }
  test.each(Object.keys(waysToGiveUp))(
    'stock and coupon are freed and the cart kept when %s',
    async (way) => {
      const shop = await stripeShop()
      await shop.admin.create('/coupon', { name: 'ONCE', discount: 10, expire: '2099-01-01', maxUses: 1 })
      await shop.shopper.must('PUT', '/cart/applyCoupon', { coupon: 'ONCE' })
      await waysToGiveUp[way]({ ...shop, session: await shop.startPaying(164.91) })

      await eventually(shop.order).toMatchObject({ status: 'cancelled', card: { state: 'abandoned' } })
      expect(await shop.stock()).toBe(1)
      expect(await shop.shopper.read('/cart')).toMatchObject({ cartItems: [{ quantity: 1 }], coupon: 'ONCE' })
      expect(await shop.shopper.read('/orders')).toEqual([])
    },
  )

  test('money that comes after the shopper chose cash is flagged, and staff can take the order after all', async () => {
    const { admin, shopper, cart, product, stripe, startPaying, stock } = await stripeShop()
    const session = await startPaying()
    expect((await shopper.checkOut(cart)).status).toBe(201)
    expect(session.status).toBe('expired')

    await stripe.pay(session)
    const [late, ...others] = await admin.read('/orders?cardState=late')
    expect([late, others]).toMatchObject([
      { status: 'cancelled', isPaid: false, card: { received: 179.9 } },
      [],
    ])

    const accept = () => admin.put(`/orders/${late._id}/card`, { resolution: 'accept' })
    expect((await accept()).body.code).toBe('out-of-stock')
    await admin.must('PUT', `/products/${product._id}`, { quantity: 1 })
    expect((await accept()).body.data).toMatchObject({ status: 'new', isPaid: true, card: { state: 'paid' } })
    expect(await stock()).toBe(0)
  })

  test('staff cannot mark a waiting order paid, nor bring it back once they have cancelled it', async () => {
    const { admin, startPaying, order, stock } = await stripeShop()
    await startPaying()
    const { _id } = await order()
    const selection = { ids: [_id] }
    expect((await admin.put(`/orders/${_id}/pay`)).body.code).toBe('payment-pending')
    expect((await admin.post('/orders/selection', { selection, action: 'pay' })).body.code).toBe(
      'payment-pending',
    )

    const cancel = await admin.post('/orders/selection', { selection, action: 'status', status: 'cancelled' })
    expect(cancel.body.data.changed).toBe(1)
    expect(cancel.activity).toBeNull()
    expect((await admin.post(`/activity/${cancel.body.data.activity}/undo`)).body.code).toBe('cannot-undo')
    expect(await order()).toMatchObject({ status: 'cancelled', isPaid: false, card: { state: 'abandoned' } })
    expect(await stock()).toBe(1)
  })

  test('a bulk cancel can be undone for all but the order that was waiting', async () => {
    const { admin, visitor, startPaying, order } = await stripeShop()
    await startPaying()
    const waiting = await order()
    await (await visitor.signUp()).buy(await admin.addProduct())
    const selection = { filter: '' }
    const cancel = await admin.post('/orders/selection', { selection, action: 'status', status: 'cancelled' })
    const path = `/activity/${cancel.activity}`

    expect((await admin.post(`${path}/undo`)).body).toMatchObject({
      details: { blocked: 1, rest: 1 },
      conflicts: [{ id: waiting._id, code: 'cannot-undo' }],
    })
    await admin.must('POST', `${path}/undo`, { skipConflicts: true })
    expect((await admin.read('/orders?sort=number')).map(({ status }) => status)).toEqual([
      'cancelled',
      'new',
    ])
    expect(await admin.read(path)).toMatchObject({ isUndone: true, isPartial: false })
  })

  test('a call that is refused leaves the payment waiting', async () => {
    const { shopper, cart, startPaying, order } = await stripeShop()
    await startPaying()
    const answers = [
      await shopper.put('/cart/applyCoupon', { coupon: 'A GUESS' }),
      await shopper.put(`/cart/${cart.cartItems[0]._id}`, { quantity: 2 }),
      await shopper.checkOut({ _id: unknownId }),
      await shopper.get(`/orders/checkout-session/${unknownId}`),
    ]
    expect(answers.map(({ status }) => status)).toEqual([404, 400, 404, 404])
    expect(await order()).toMatchObject({ status: 'new', card: { state: 'pending' } })
  })

  test('a payment that is given up while Stripe is still opening its page is not offered', async () => {
    const { shopper, cart, stripe, tryCard } = await stripeShop()
    const opened = stripe.beforeNextAnswer(() => shopper.checkOut(cart))
    expect(await tryCard()).toMatchObject({ status: 409, body: { code: 'cart-changed' } })
    expect((await opened).status).toBe('expired')
    expect(await shopper.read('/orders')).toMatchObject([{ paymentMethodType: 'cash' }])
  })

  test('when Stripe refuses, the shopper is told, the stock is free and the cause is logged', async () => {
    const { admin, tryCard, stock, bugs } = await stripeShop()
    await admin.must('PUT', '/settings', { stripeSecretKey: 'sk_test_revoked' })
    expect(await tryCard()).toMatchObject({ status: 503, body: { code: 'card-failed' } })
    expect(await stock()).toBe(1)
    expect(bugs.splice(0)).toMatchObject([[expect.any(String), { message: 'Invalid API Key provided' }]])
  })

  test('an existing client pays with a bare GET, and its shopper goes back to its own site', async () => {
    const origin = 'https://old.shop.test'
    const { shopper, cart, stripe } = await stripeShop({ allowedOrigins: [origin] })
    const { body } = await shopper.get(`/orders/checkout-session/${cart._id}`, { origin })
    expect(body.status).toBe('success')

    const session = stripe.sessionAt(body.session.url)
    await stripe.pay(session)
    expect(await visit(session.success_url)).toBe(`${origin}/user/allorders`)
    expect(await shopper.read('/orders')).toMatchObject([
      { isPaid: true, shippingAddress: { phone: '0612345678' } },
    ])
  })
})

describe('CMI', () => {
  async function cmiShop() {
    const cmi = await startCmi()
    onTestFinished(cmi.stop)
    const shop = await shopWithCart(cmi.settings)
    const page = await (await fetch((await shop.tryCard()).body.session.url)).text()
    const form = Object.fromEntries(
      [...page.matchAll(/name="(\w+)" value="(.*?)"/g)].map(([, name, value]) => [name, value]),
    )
    return { ...shop, cmi, page, form }
  }

  test('the gateway takes the form, and an approval is collected once', async () => {
    const { cmi, page, form, order } = await cmiShop()
    expect(form).toMatchObject({
      amount: '179.90',
      currency: '504',
      clientid: '600000001',
      BillToName: 'Zineb d Aït Ali',
    })
    expect(page).not.toContain('store|key')
    expect(
      (await fetch(cmi.settings.cmiGatewayUrl, { method: 'POST', body: new URLSearchParams(form) })).status,
    ).toBe(200)

    expect(await cmi.callBack(form, { ProcReturnCode: '05' })).toBe('APPROVED')
    await visit(form.okUrl, 'POST')
    expect(await order()).toMatchObject({ isPaid: false, card: { state: 'pending' } })

    expect(await cmi.callBack(form)).toBe('ACTION=POSTAUTH')
    const paid = await order()
    expect(paid).toMatchObject({ isPaid: true, card: { reference: `T${form.oid}` } })
    expect(await cmi.callBack(form)).toBe('ACTION=POSTAUTH')
    expect(await cmi.callBack(form, { TransId: 'a second card' })).toBe('FAILURE')
    expect(await order()).toEqual(paid)
  })

  const realGateway = {
    cardProvider: 'cmi',
    cmiClientId: '1',
    cmiStoreKey: 'key',
    cmiGatewayUrl: 'https://gateway.test/pay',
  }

  test('a real gateway is refused until the server knows its own public address', async () => {
    expect(firstError(await (await startShop()).admin.put('/settings', realGateway))[2]).toContain(
      '--public-url',
    )
    const { admin } = await startShop({ services: { publicUrl: 'https://shop.test' } })
    expect((await admin.put('/settings', realGateway)).status).toBe(200)
  })

  test('a provider that is no longer ready is not offered, and holds up only the card settings', async () => {
    const { admin, visitor, shop } = await startShop({ services: { publicUrl: 'https://shop.test' } })
    await admin.must('PUT', '/settings', realGateway)
    shop.services.publicUrl = undefined

    expect((await visitor.read('/storefront')).cardProvider).toBeNull()
    expect((await admin.put('/settings', { name: 'Dar Atlas' })).status).toBe(200)
    expect(firstError(await admin.put('/settings', { cmiClientId: '2' })).slice(0, 2)).toEqual([
      400,
      'cardProvider',
    ])
    expect((await admin.put('/settings', { cardProvider: null })).status).toBe(200)
  })

  test("neither another key, the shopper's own form nor a wrong amount pays", async () => {
    const { cmi, form, order } = await cmiShop()
    const post = async (fields) =>
      (await fetch(form.callbackUrl, { method: 'POST', body: new URLSearchParams(fields) })).text()
    expect(await cmi.callBack(form, {}, 'a guess')).toBe('FAILURE')
    expect(await post({ ...form, ProcReturnCode: '00' })).toBe('FAILURE')
    await post(form)
    expect(await order()).toMatchObject({ isPaid: false, card: { state: 'pending' } })

    expect(await cmi.callBack(form, { amount: '17.99' })).toBe('FAILURE')
    expect(await order()).toMatchObject({ isPaid: false, card: { state: 'wrong-amount', received: 17.99 } })
  })
})
