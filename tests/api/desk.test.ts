import { describe, expect, test } from 'vitest'
import { address } from '../support/client'
import { firstError, startShop, unknownId } from './fixtures'

const [black, red] = ['#000000', '#d32f2f']

async function startDesk() {
  const { admin, visitor } = await startShop()
  await admin.must('PUT', '/settings', { deliveryFee: 30, cityFees: { Casablanca: 20 } })
  const tagine = await admin.addProduct({ price: 149.9, cost: 61.37, colors: [black, red] })
  const teapot = await admin.addProduct({ title: 'Théière', price: 80, quantity: 3 })
  const line = (product, quantity = 1, fields = {}) => ({
    productId: product._id,
    color: product.colors[0],
    quantity,
    ...fields,
  })
  const entry = (fields = {}) => ({
    name: 'Nadia Alami',
    shippingAddress: address,
    cartItems: [line(tagine, 2)],
    ...fields,
  })
  return {
    admin,
    visitor,
    tagine,
    teapot,
    line,
    entry,
    enter: (fields?) => admin.create('/orders', entry(fields)),
    edit: (order, fields, client = admin) => client.put(`/orders/${order._id}`, fields),
    step: (order, status, fields = {}) => admin.put(`/orders/${order._id}/status`, { status, ...fields }),
    undo: ({ activity }) => admin.post(`/activity/${activity}/undo`),
    stored: (order) => admin.read(`/orders/${order._id}`),
    stock: () =>
      Promise.all([tagine, teapot].map(async ({ _id }) => (await admin.read(`/products/${_id}`)).quantity)),
  }
}

const refusal = ({ status, body }) => [status, body.code]

describe('entering an order', () => {
  test('needs no account, is priced like a cart, and happens once however often it is sent', async () => {
    const { admin, entry, stock } = await startDesk()
    await admin.create('/coupon', { name: 'AID', discount: 10, expire: '2099-01-01', oncePerCustomer: true })
    const shippingAddress = { details: '3 derb Sidi Ali', phone: '+212 6 61 22 33 44', city: 'casa' }
    const body = entry({
      shippingAddress,
      coupon: 'aid',
      source: 'whatsapp',
      language: 'ar',
      status: 'confirmed',
    })
    const answers = await Promise.all(
      [1, 2].map(() => admin.post('/orders', body, { 'idempotency-key': 'once' })),
    )

    expect(answers[1].body).toEqual(answers[0].body)
    expect(answers[0].body.data).toMatchObject({
      status: 'confirmed',
      source: 'whatsapp',
      language: 'ar',
      user: {
        _id: expect.stringMatching(/^[0-9a-f]{24}$/),
        name: 'Nadia Alami',
        email: '',
        phone: '0661223344',
      },
      shippingAddress: { phone: '0661223344', city: 'Casablanca', postalCode: '' },
      subtotalPrice: 299.8,
      discountPrice: 29.98,
      shippingPrice: 20,
      totalOrderPrice: 289.82,
      paymentMethodType: 'cash',
    })
    expect(await stock()).toEqual([8, 3])

    const again = await admin.post('/orders', body)
    expect([again.status, again.body.details]).toEqual([404, { reason: 'already-used' }])
  })

  test('is refused whole, with the cause', async () => {
    const { admin, entry, line, tagine, teapot, stock } = await startDesk()
    const draft = await admin.addProduct({ status: 'draft' })
    const send = (fields) => admin.post('/orders', entry(fields))

    const tooMany = await send({ cartItems: [line(tagine), line(teapot, 2), line(teapot, 2)] })
    expect(tooMany.body).toMatchObject({ code: 'out-of-stock', details: { title: 'Théière', left: 3 } })
    expect((await send({ expectedTotal: 299.8 })).body).toMatchObject({
      code: 'cart-changed',
      details: { total: 329.8 },
    })
    expect(refusal(await send({ coupon: 'NONE' }))).toEqual([404, 'coupon-invalid'])
    for (const [fields, path] of [
      [{ cartItems: [] }, 'cartItems'],
      [{ cartItems: [line(draft)] }, 'cartItems.0.productId'],
      [{ cartItems: [line(tagine, 0)] }, 'cartItems.0.quantity'],
      [{ cartItems: [line(tagine, 1, { color: '#ffffff' })] }, 'cartItems.0.color'],
      [{ shippingAddress: { ...address, phone: '12' } }, 'shippingAddress.phone'],
      [{ shippingPrice: -1 }, 'shippingPrice'],
    ]) {
      expect(firstError(await send(fields)).slice(0, 2)).toEqual([400, path])
    }
    expect([await admin.read('/orders'), await stock()]).toEqual([[], [10, 3]])
  })

  test('takes an agreed price from a manager, and none from warehouse staff', async () => {
    const { admin, entry, enter, edit, line, tagine } = await startDesk()
    const warehouse = await admin.addStaff('warehouse')
    const cartItems = [line(tagine, 1, { price: 120 })]
    expect((await warehouse.post('/orders', entry({ cartItems }))).status).toBe(403)

    const order = await enter({ cartItems, shippingPrice: 0 })
    expect(order.totalOrderPrice).toBe(120)
    expect((await edit(order, { cartItems: [line(tagine, 1, { price: 100 })] }, warehouse)).status).toBe(403)
    const doubled = await edit(order, { cartItems: [line(tagine, 2)] }, warehouse)
    expect(doubled.body.data.totalOrderPrice).toBe(240)
  })
})

describe('changing an order', () => {
  test('moves stock and totals, keeps sold prices, and is undone exactly', async () => {
    const { admin, enter, edit, undo, stored, line, tagine, teapot, stock } = await startDesk()
    await admin.create('/coupon', { name: 'AID', discount: 10, expire: '2099-01-01' })
    const order = await enter({ coupon: 'AID' })
    await admin.must('PUT', `/products/${tagine._id}`, { price: 200, title: 'Renamed' })

    const [{ _id }] = order.cartItems
    const cartItems = [line(tagine, 1, { _id, color: red }), line(teapot, 3)]
    const edited = await edit(order, {
      cartItems,
      shippingAddress: { city: 'Casablanca', phone: '0700000001' },
    })
    expect(edited.body.data).toMatchObject({
      cartItems: [{ _id, price: 149.9, color: red, product: { title: 'Tagine' } }, { price: 80 }],
      shippingAddress: { details: address.details, city: 'Casablanca' },
      discountPrice: 38.99,
      shippingPrice: 20,
      totalOrderPrice: 370.91,
    })
    expect(await stock()).toEqual([9, 0])
    expect(await admin.read('/orders?phone=0700000001&keyword=casablanca')).toHaveLength(1)
    expect(refusal(await edit(order, { cartItems: [line(teapot, 4)] }))).toEqual([400, 'out-of-stock'])
    expect((await edit(order, { cartItems })).activity).toBeNull()

    await undo(edited)
    expect(await stored(order)).toEqual({ ...order, updatedAt: expect.any(String) })
    expect(await stock()).toEqual([8, 3])
    expect(await admin.read('/orders?keyword=casablanca')).toEqual([])
  })

  test('keeps a fee that was set by hand, and a line whose product is gone', async () => {
    const { admin, enter, edit, line, tagine } = await startDesk()
    const order = await enter({ shippingPrice: 5 })
    await admin.must('DELETE', `/products/${tagine._id}`)
    const moved = await edit(order, { shippingAddress: { city: 'Casablanca' }, cartItems: [line(tagine)] })
    expect(moved.body.data).toMatchObject({ shippingPrice: 5, totalOrderPrice: 154.9 })
    expect(refusal(await edit(order, { cartItems: [line(tagine, 2)] }))).toEqual([400, 'out-of-stock'])
    expect((await edit(order, { shippingPrice: null })).body.data.shippingPrice).toBe(20)
  })

  test('merges with a colleague on other fields, and shows both values of the same one', async () => {
    const { enter, edit, line, tagine } = await startDesk()
    const order = await enter()
    const was = { shippingAddress: address, cartItems: [line(tagine, 2)], shippingPrice: 30 }
    await edit(order, {
      shippingAddress: { details: 'Theirs' },
      cartItems: [line(tagine, 3)],
      shippingPrice: 10,
      was,
    })

    const merged = await edit(order, { shippingAddress: { postalCode: '10000' }, was })
    expect(merged.body.data.shippingAddress).toMatchObject({ details: 'Theirs', postalCode: '10000' })
    const { status, body } = await edit(order, {
      shippingAddress: { details: 'Mine' },
      cartItems: [line(tagine)],
      shippingPrice: 0,
      was,
    })
    expect(status).toBe(409)
    expect(body.conflicts).toMatchObject([
      { field: 'addressDetails', was: address.details, now: 'Theirs' },
      { field: 'cartItems', was: [{ quantity: 2 }], now: [{ quantity: 3 }] },
      { field: 'shippingPrice', was: 30, now: 10 },
    ])
    expect(JSON.stringify(body)).not.toMatch(/cost/i)
  })

  test('sends a packed order back to be packed only if its goods differ', async () => {
    const { enter, edit, step, undo, stored, line, tagine } = await startDesk()
    const order = await enter()
    await step(order, 'packed')
    expect((await edit(order, { shippingAddress: { details: 'Next door' } })).body.data.status).toBe('packed')
    const recoloured = await edit(order, { cartItems: [line(tagine, 2, { color: red })] })
    expect(recoloured.body.data.status).toBe('confirmed')
    await undo(recoloured)
    expect(await stored(order)).toMatchObject({ status: 'packed', cartItems: [{ color: black }] })
  })

  test('is refused, and so is its undo, once the order is packed anew, paid, shipped or cancelled', async () => {
    const { admin, enter, edit, step, undo, line, tagine, stock } = await startDesk()
    const [packed, paid, shipped, cancelled] = [await enter(), await enter(), await enter(), await enter()]
    const edits = []
    for (const order of [packed, paid, shipped, cancelled])
      edits.push(await edit(order, { cartItems: [line(tagine)] }))
    await step(packed, 'packed')
    await admin.must('PUT', `/orders/${paid._id}/pay`)
    await step(shipped, 'shipped')
    await step(cancelled, 'cancelled')

    for (const edited of edits) expect((await undo(edited)).status).toBe(409)
    expect(refusal(await edit(paid, { shippingPrice: 0 }))).toEqual([409, 'already-paid'])
    const sameTotal = await edit(paid, {
      cartItems: [line(tagine, 1, { color: red })],
      shippingAddress: { city: 'Casablanca' },
    })
    expect(sameTotal.body.data.totalOrderPrice).toBe(179.9)
    for (const [order, status] of [
      [shipped, 'shipped'],
      [cancelled, 'cancelled'],
    ]) {
      expect((await edit(order, { name: 'Omar' })).body).toMatchObject({
        code: 'impossible-step',
        details: { status },
      })
    }
    expect((await edit({ _id: unknownId }, {})).status).toBe(404)
    expect(await stock()).toEqual([7, 3])
  })
})

describe('steps', () => {
  test('only the last can be undone, even where the order has come back to the same status', async () => {
    const { enter, step, undo, stored } = await startDesk()
    const order = await enter()
    const first = await step(order, 'shipped')
    const refused = await step(order, 'refused', { reason: 'no-cash' })
    const second = await step(order, 'shipped')
    expect((await undo(first)).body.conflicts).toMatchObject([{ code: 'impossible-step' }])

    await undo(second)
    expect(await stored(order)).toMatchObject({ status: 'refused', reason: 'no-cash' })
    await undo(refused)
    await undo(first)
    expect(await stored(order)).toEqual({ ...order, updatedAt: expect.any(String) })
  })

  test('one taken on an old screen is refused, and a reason must fit its step and stays with staff', async () => {
    const { visitor, step, tagine } = await startDesk()
    const shopper = await visitor.signUp()
    const order = await shopper.buy(tagine)
    await step(order, 'confirmed')
    expect((await step(order, 'packed', { from: 'new' })).body.details).toMatchObject({ status: 'confirmed' })
    expect((await step(order, 'cancelled', { reason: 'no-cash' })).status).toBe(400)

    const cancelled = await step(order, 'cancelled', { reason: 'fake', note: 'Laughed and hung up' })
    expect(cancelled.body.data).toMatchObject({ reason: 'fake', reasonNote: 'Laughed and hung up' })
    const seenByShopper = [await shopper.read('/orders'), await shopper.read(`/orders/${order._id}`)]
    expect(JSON.stringify(seenByShopper)).not.toMatch(/fake|Laughed/)
  })

  test('in bulk, they name every order in the way, and can leave those out', async () => {
    const { admin, enter, step, undo } = await startDesk()
    const orders = [await enter(), await enter(), await enter()]
    await step(orders[0], 'shipped')
    await step(orders[2], 'delivered')
    const action = { selection: { filter: '' }, action: 'status', status: 'cancelled', reason: 'duplicate' }

    const { body } = await admin.post('/orders/selection', action)
    expect(body.refused.map(({ details }) => details.status).toSorted()).toEqual(['delivered', 'shipped'])
    expect(await admin.read('/orders/counts')).toMatchObject({ all: 3, new: 1, shipped: 1, cancelled: 0 })

    const rest = await admin.post('/orders/selection', { ...action, skipRefused: true })
    expect(rest.body.data.changed).toBe(1)
    expect(await admin.read(`/orders/counts?keyword=${orders[1].number}`)).toMatchObject({
      all: 1,
      cancelled: 1,
    })
    expect((await undo(rest)).status).toBe(200)
  })
})

test("the timeline shows everyone's work and notes to warehouse staff, without costs", async () => {
  const { admin, enter, edit, step, undo, line, teapot } = await startDesk()
  const warehouse = await admin.addStaff('warehouse')
  const order = await enter()
  await edit(order, { cartItems: [line(teapot)] })
  const confirmed = await step(order, 'confirmed')
  const noted = await warehouse.post(`/orders/${order._id}/notes`, { text: 'Call after 18:00' })
  expect(noted.activity).toBeNull()
  expect((await warehouse.post(`/orders/${order._id}/notes`, { text: ' ' })).status).toBe(400)
  expect((await undo(confirmed)).status).toBe(200)

  const timeline = await warehouse.read(`/orders/${order._id}/timeline`)
  expect(timeline.map(({ action, user }) => `${action} ${user.name}`)).toEqual([
    'undo Owner',
    'order.note The warehouse',
    'order.status Owner',
    'order.update Owner',
    'order.create Owner',
  ])
  expect(JSON.stringify(timeline)).toMatch(/Call after 18:00.*Tagine/)
  expect(JSON.stringify(timeline)).not.toMatch(/cost|"now":61\.37/i)
})

test('an order is found by number, phone, city or name in any spelling', async () => {
  const { admin, enter } = await startDesk()
  const shippingAddress = { ...address, phone: '0661223344', city: 'Fès' }
  const { number } = await enter({ name: 'Mohammed El Alami', shippingAddress })
  const other = await enter({ name: 'خديجة التازي' })
  const found = async (keyword) =>
    (await admin.read(`/orders?${new URLSearchParams({ keyword })}`)).map((order) => order.number)

  const spellings = [
    `#${number}`,
    `H${number}`,
    '+212 661-22-33-44',
    '٠٦٦١٢٢٣٣٤٤',
    '06 61 22',
    'فاس',
    'mohamed alami',
    'Muhammad',
    'محمد العلمي',
  ]
  for (const keyword of spellings) expect(await found(keyword), keyword).toEqual([number])
  expect(await found('Khadija Tazi')).toEqual([other.number])
  expect(await found('Mahmoud Tazi')).toEqual([])

  const exact = await enter({ name: 'Mohamed Alami' })
  expect(await found('mohamed alami')).toEqual([exact.number])
})

test("a mistyped phone, once corrected, is no longer the customer's", async () => {
  const { admin, enter, edit, undo, stored } = await startDesk()
  const order = await enter({ shippingAddress: { ...address, phone: '0661000001' } })
  const corrected = await edit(order, { shippingAddress: { phone: '0661000002' } })
  expect((await stored(order)).user.phone).toBe('0661000002')
  expect(await admin.read('/orders?keyword=0661000001')).toEqual([])

  await undo(corrected)
  expect((await stored(order)).user.phone).toBe('0661000001')
})
