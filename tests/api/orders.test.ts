import { expect, test } from 'vitest'
import { address } from '../support/client'
import { firstError, startShop } from './fixtures'

async function shopWithOrder() {
  const { admin, visitor } = await startShop()
  const product = await admin.addProduct({ quantity: 10 })
  const shopper = await visitor.signUp({ name: 'Zineb Aït Ali' })
  const order = await shopper.buy(product, 2)
  const moveTo = (status) => admin.put(`/orders/${order._id}/status`, { status })
  const stock = async () => (await admin.read(`/products/${product._id}`)).quantity
  return { admin, visitor, product, shopper, order, moveTo, stock }
}

test('ten shoppers racing for the last unit make one order', async () => {
  const { admin, visitor } = await startShop()
  const product = await admin.addProduct({ quantity: 1 })
  const shoppers = await Promise.all(Array.from({ length: 10 }, () => visitor.signUp()))
  const carts = await Promise.all(shoppers.map((shopper) => shopper.addToCart(product)))

  const answers = await Promise.all(shoppers.map((shopper, index) => shopper.checkOut(carts[index])))
  expect(answers.filter(({ status }) => status === 201)).toHaveLength(1)
  expect(answers.filter(({ body }) => body.code === 'out-of-stock')).toHaveLength(9)
  expect(await admin.read(`/products/${product._id}`)).toMatchObject({ quantity: 0, sold: 1 })
  expect(await admin.read('/orders')).toHaveLength(1)
})

test.each([
  ['without a key', {}, [201, 404]],
  ['with a key', { 'idempotency-key': 'checkout' }, [201, 201]],
])('an order sent twice at once, %s, is placed once', async (_, headers, statuses) => {
  const { admin, visitor } = await startShop()
  const product = await admin.addProduct({ quantity: 10 })
  const shopper = await visitor.signUp()
  const cart = await shopper.addToCart(product)

  const answers = await Promise.all([shopper.checkOut(cart, headers), shopper.checkOut(cart, headers)])
  expect(answers.map(({ status }) => status).sort((a, b) => a - b)).toEqual(statuses)
  expect(await admin.read('/orders')).toHaveLength(1)
  expect((await admin.read(`/products/${product._id}`)).quantity).toBe(9)
})

test('an order needs an address and a Moroccan phone, which is stored as ten digits', async () => {
  const { admin, visitor } = await startShop()
  const shopper = await visitor.signUp()
  const cart = await shopper.addToCart(await admin.addProduct())
  const order = (fields) =>
    shopper.post(`/orders/${cart._id}`, { shippingAddress: { ...address, ...fields } })

  expect(firstError(await order({ details: ' ' }))[1]).toBe('shippingAddress.details')
  expect(firstError(await order({ phone: '+33612345678' }))[1]).toBe('shippingAddress.phone')
  const { body } = await order({ phone: '+212 6 98 76 54 32', city: '' })
  expect(body).toMatchObject({ status: 'success', data: { number: 1001, status: 'new', isPaid: false } })
  expect(body.data.shippingAddress.phone).toBe('0698765432')
})

test('paid and delivered are separate, and a repeat changes nothing', async () => {
  const { admin, order } = await shopWithOrder()
  const delivered = await admin.put(`/orders/${order._id}/deliver`)
  expect(delivered.status).toBe(201)
  expect(delivered.body.data).toMatchObject({ isDelivered: true, isDeliverd: true, isPaid: false })

  const paid = await admin.put(`/orders/${order._id}/pay`)
  expect(paid).toMatchObject({ status: 201, body: { data: { isPaid: true, status: 'delivered' } } })
  for (const step of ['pay', 'deliver']) {
    expect(await admin.put(`/orders/${order._id}/${step}`)).toMatchObject({ body: paid.body, activity: null })
  }
})

test('a cancelled order restocks once, and a stale screen is told so', async () => {
  const { admin, product, order, moveTo, stock } = await shopWithOrder()
  expect(await stock()).toBe(8)
  expect((await Promise.all([moveTo('cancelled'), moveTo('cancelled')])).map(({ status }) => status)).toEqual(
    [200, 200],
  )

  for (const answer of [
    await moveTo('returned'),
    await moveTo('confirmed'),
    await admin.put(`/orders/${order._id}/pay`),
  ]) {
    expect(answer).toMatchObject({
      status: 409,
      body: { code: 'impossible-step', details: { status: 'cancelled' } },
    })
  }
  expect(await admin.read(`/products/${product._id}`)).toMatchObject({ quantity: 10, sold: 0 })
  const movements = await admin.read(`/products/${product._id}/stock`)
  expect(movements.map(({ reason, delta }) => `${reason} ${delta}`)).toEqual([
    'initial 10',
    'order -2',
    'cancelled 2',
  ])
})

test('a refused parcel is restocked only when it has come back', async () => {
  const { moveTo, stock } = await shopWithOrder()
  for (const status of ['confirmed', 'shipped', 'refused', 'shipped', 'refused']) {
    expect((await moveTo(status)).status).toBe(200)
  }
  expect((await moveTo('cancelled')).status).toBe(409)
  expect(await stock()).toBe(8)
  await moveTo('returned')
  expect(await stock()).toBe(10)
})

test('an order keeps its own copy of the product and the customer', async () => {
  const { admin, shopper, product, order } = await shopWithOrder()
  await admin.must('PUT', `/products/${product._id}`, { title: 'Renamed', price: 1 })
  await admin.delete(`/products/${product._id}`)
  await shopper.must('PUT', '/users/updateMe', { name: 'Someone Else' })

  expect(await admin.read('/orders')).toEqual([order])
  const { body } = await admin.put(`/orders/${order._id}/deliver`)
  expect(body.data).toMatchObject({
    user: { name: 'Zineb Aït Ali' },
    cartItems: [{ price: 100, quantity: 2, product: { title: 'Tagine' } }],
  })
})

test('shoppers see only their own orders; staff find any by number, name or phone', async () => {
  const { admin, visitor, product, shopper, order } = await shopWithOrder()
  const stranger = await visitor.signUp({ phone: '0700000000' })
  const cart = await stranger.addToCart(product)
  await stranger.create(`/orders/${cart._id}`, { shippingAddress: { ...address, phone: '0700000000' } })

  expect(await shopper.read('/orders')).toEqual([order])
  expect(await stranger.read(`/orders?user=${shopper.user._id}`)).toEqual([])
  expect((await stranger.get(`/orders/${order._id}`)).status).toBe(404)
  for (const keyword of ['#1001', 'ait ali', '+212 6 12 34 56 78', '06 12 34']) {
    expect(await admin.read(`/orders?keyword=${encodeURIComponent(keyword)}`), keyword).toEqual([order])
  }
})

test('a step on a selection is taken for every order or for none', async () => {
  const { admin, shopper, product, moveTo } = await shopWithOrder()
  await shopper.buy(product)
  await moveTo('cancelled')
  const confirm = (filter) =>
    admin.post('/orders/selection', { selection: { filter }, action: 'status', status: 'confirmed' })

  expect((await confirm('')).body.message).toBe('Order #1001 is cancelled and cannot be marked confirmed')
  expect(await admin.read('/orders?status=confirmed')).toEqual([])
  expect((await confirm('status=new')).body.data.changed).toBe(1)

  await shopper.buy(product)
  const selection = { filter: 'status=new&status=confirmed' }
  const { activity } = await admin.create('/orders/selection', { selection, action: 'pay' })
  const { changes } = await admin.read(`/activity/${activity}`)
  expect(changes.map(({ label }) => label)).toEqual(['#1002', '#1003'])
})

test('a shopper reviews a product once, and its rating follows', async () => {
  const { admin, visitor, product, shopper } = await shopWithOrder()
  const other = await visitor.signUp()
  const rate = (client, ratings, fields = {}) =>
    client.post('/review', { title: 'Fine', ratings, product: product._id, ...fields })
  const rated = () => visitor.read(`/products/${product._id}`)

  expect((await rate(admin, 5)).status).toBe(403)
  expect(firstError(await rate(shopper, 6))[1]).toBe('ratings')
  expect(firstError(await rate(shopper, 5, { user: other.user._id }))[1]).toBe('user')
  const review = (await rate(shopper, 5)).body.data
  expect(firstError(await rate(shopper, 1))[2]).toBe('you Already Created a review before')
  await rate(other, 2)
  expect(await rated()).toMatchObject({ ratingsAverage: 3.5, ratingsQuantity: 2 })
  expect(await visitor.read(`/products/${product._id}/reviews?limit=1&page=2`)).toEqual([review])

  expect((await other.put(`/review/${review._id}`, { ratings: 1 })).status).toBe(403)
  expect((await other.delete(`/review/${review._id}`)).status).toBe(403)
  await shopper.must('PUT', `/review/${review._id}`, { ratings: 4 })
  expect((await rated()).ratingsAverage).toBe(3)
  await admin.must('DELETE', `/review/${review._id}`)
  expect(await rated()).toMatchObject({ ratingsAverage: 2, ratingsQuantity: 1 })
})
