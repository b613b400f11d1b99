import { expect, test } from 'vitest'
import { firstError, setClock, startShop, unknownId } from './fixtures'

const coupon = { name: 'AID10', discount: 10, expire: '2099-12-31' }
const apply = (shopper, code = coupon.name) => shopper.put('/cart/applyCoupon', { coupon: code })

async function shopWithCart(fields = {}, quantity = 1) {
  const { admin, visitor } = await startShop()
  const product = await admin.addProduct(fields)
  const shopper = await visitor.signUp()
  return { admin, visitor, product, shopper, cart: await shopper.addToCart(product, quantity) }
}

test('a cart holds one line for each product and colour, within the stock', async () => {
  const { shopper, product, cart } = await shopWithCart({ colors: ['#ff0000', '#0000ff'], quantity: 3 })
  const add = (color) => shopper.post('/cart', { productId: product._id, color })
  const line = `/cart/${cart.cartItems[0]._id}`

  expect(await add('#FF0000')).toMatchObject({ status: 400, body: { code: 'already-in-cart' } })
  expect(firstError(await add(''))).toEqual([400, 'color', 'Please select a color first for the product.'])
  expect(firstError(await add('#00ff00')).slice(0, 2)).toEqual([400, 'color'])
  expect((await add('#0000ff')).body).toMatchObject({
    message: 'product added successfully',
    numberOfCartItems: 2,
  })

  expect((await shopper.put(line, { quantity: 3 })).body).toMatchObject({
    code: 'out-of-stock',
    details: { left: 3 },
  })
  for (const quantity of [0, -1, 1.5, 'two']) expect((await shopper.put(line, { quantity })).status).toBe(400)
  expect((await shopper.put(line, { quantity: 2 })).body.data.totalCartPrice).toBe(300)
  expect((await shopper.delete(line)).body).toMatchObject({ status: 'success', numberOfCartItems: 1 })

  expect((await shopper.delete('/cart/')).status).toBe(204)
  expect((await shopper.delete('/cart/')).status).toBe(204)
  expect((await shopper.get('/cart')).status).toBe(404)
})

test('a colour that is no longer sold drops out of the cart, and cannot be ordered', async () => {
  const { admin, shopper, product, cart } = await shopWithCart({ colors: ['#ff0000', '#0000ff'] })
  await shopper.create('/cart', { productId: product._id, color: '#0000ff' })
  await admin.must('PUT', `/products/${product._id}`, { colors: ['#0000ff'] })

  expect((await shopper.checkOut(cart)).body).toMatchObject({ code: 'cart-changed', details: { total: 100 } })
  expect((await shopper.read('/cart')).cartItems).toMatchObject([{ color: '#0000ff' }])
  expect((await shopper.checkOut(cart)).body.data.cartItems).toMatchObject([{ color: '#0000ff' }])
})

test("nobody can change or order another shopper's cart", async () => {
  const { visitor, product, cart } = await shopWithCart()
  const stranger = await visitor.signUp()
  await stranger.addToCart(product)
  expect((await stranger.delete(`/cart/${cart.cartItems[0]._id}`)).status).toBe(404)
  expect((await stranger.checkOut(cart)).status).toBe(404)
})

test('a coupon is found whatever its case, and stays while the cart changes', async () => {
  const { admin, shopper } = await shopWithCart({ price: 200 })
  await admin.create('/coupon', coupon)

  expect((await apply(shopper, ' aid10')).body.data).toMatchObject({
    totalPriceAfterDiscount: 180,
    coupon: 'AID10',
  })
  expect((await admin.post('/coupon', { ...coupon, name: 'Aid10' })).status).toBe(409)
  expect(await apply(shopper, 'AID20')).toMatchObject({
    status: 404,
    body: { message: 'Coupon is invalid or expired' },
  })
  expect((await shopper.addToCart(await admin.addProduct())).totalPriceAfterDiscount).toBe(270)
})

test.each([
  ['winter', '2026-12-31', '2026-12-31T23:30:00Z', '2027-01-01T00:00:00Z'],
  ['an hour ahead of UTC', '2026-06-30', '2026-06-30T22:30:00Z', '2026-06-30T23:00:00Z'],
])("a coupon works through the shop's last day: %s", async (_, expire, halfPastEleven, midnight) => {
  setClock(halfPastEleven)
  const { admin, shopper } = await shopWithCart()
  const saved = await admin.create('/coupon', { ...coupon, expire })
  expect((await admin.must('PUT', `/coupon/${saved._id}`, saved)).data.expire).toBe(`${expire}T00:00:00.000Z`)
  expect((await apply(shopper)).status).toBe(200)

  setClock(midnight)
  expect((await apply(shopper)).status).toBe(404)
  expect(await shopper.read('/cart')).not.toHaveProperty('totalPriceAfterDiscount')
})

test.each([
  [33.35, 3, 10, { subtotalPrice: 100.05, discountPrice: 10.01, totalOrderPrice: 90.04 }],
  [0.1, 3, 33.33, { subtotalPrice: 0.3, discountPrice: 0.1, totalOrderPrice: 0.2 }],
  [49.99, 1, 100, { subtotalPrice: 49.99, discountPrice: 49.99, totalOrderPrice: 0 }],
])(
  '%d x %d less %d percent is rounded once, for cart and order alike',
  async (price, quantity, discount, totals) => {
    const { admin, shopper, cart } = await shopWithCart({ price }, quantity)
    await admin.create('/coupon', { ...coupon, discount })
    expect((await apply(shopper)).body.data.totalPriceAfterDiscount).toBe(totals.totalOrderPrice)
    expect((await shopper.checkOut(cart)).body.data).toMatchObject(totals)
  },
)

test('the last use of a coupon goes to one order, and the other shopper is told first', async () => {
  const { admin, visitor, product, shopper, cart } = await shopWithCart()
  await admin.create('/coupon', { ...coupon, maxUses: 1 })
  const rival = await visitor.signUp()
  const rivalCart = await rival.addToCart(product)
  await Promise.all([apply(shopper), apply(rival)])

  const answers = await Promise.all([shopper.checkOut(cart), rival.checkOut(rivalCart)])
  expect(answers.map(({ status }) => status).sort((a, b) => a - b)).toEqual([201, 409])
  expect(answers.find(({ status }) => status === 409).body.message).toMatch(/used up/)
  expect(await admin.read('/orders')).toMatchObject([{ totalOrderPrice: 90 }])
})

test('a coupon keeps to its start, its minimum and its one use for each customer', async () => {
  const { admin, shopper, product, cart } = await shopWithCart()
  const { _id } = await admin.create('/coupon', { ...coupon, startsAt: '2099-01-01', oncePerCustomer: true })
  expect((await apply(shopper)).status).toBe(404)
  await admin.must('PUT', `/coupon/${_id}`, { startsAt: null, minTotal: 100.01 })
  expect((await apply(shopper)).body.message).toMatch(/at least 100.01/)
  await admin.must('PUT', `/coupon/${_id}`, { minTotal: 100 })
  await apply(shopper)
  const order = (await shopper.checkOut(cart)).body.data

  await shopper.addToCart(product)
  expect((await apply(shopper)).body.message).toMatch(/already used/)
  await admin.must('PUT', `/orders/${order._id}/status`, { status: 'cancelled' })
  expect((await apply(shopper)).status).toBe(200)
})

test('a wrong coupon is refused by field', async () => {
  const { admin } = await startShop()
  const refusal = async (fields) => firstError(await admin.post('/coupon', { ...coupon, ...fields }))
  expect(await refusal({ discount: 100.5 })).toEqual([400, 'discount', 'The maximum discount is 100%.'])
  expect((await refusal({ expire: '2026-02-30' }))[1]).toBe('expire')
  expect((await refusal({ startsAt: '2100-01-01' }))[1]).toBe('startsAt')
  expect((await refusal({ name: '', discount: '', expire: '' }))[1]).toBe('name')
})

test('a price that changed is shown before it is charged', async () => {
  const { admin, shopper, product, cart } = await shopWithCart()
  await admin.must('PUT', `/products/${product._id}`, { price: 120 })

  expect((await shopper.checkOut(cart)).body).toMatchObject({ code: 'cart-changed', details: { total: 120 } })
  expect((await shopper.read('/cart')).totalCartPrice).toBe(120)
  expect((await shopper.checkOut(cart)).body.data.totalOrderPrice).toBe(120)
})

test('a deleted product leaves the cart and the favourites', async () => {
  const { admin, shopper, product } = await shopWithCart()
  const favour = (productId) => shopper.post('/wishlist', { productId })
  await favour(product._id)
  expect((await favour(product._id)).body).toMatchObject({ status: 'success', data: [product._id] })
  expect((await favour(unknownId)).status).toBe(400)
  expect(await shopper.must('GET', '/wishlist')).toMatchObject({ results: 1, data: [{ title: 'Tagine' }] })

  await admin.delete(`/products/${product._id}`)
  const cart = await shopper.read('/cart')
  expect(cart).toMatchObject({ cartItems: [], totalCartPrice: 0 })
  expect((await shopper.checkOut(cart)).body.code).toBe('empty-cart')
  expect(await shopper.read('/wishlist')).toEqual([])
})
