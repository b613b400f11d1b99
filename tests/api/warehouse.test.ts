import { describe, expect, test } from 'vitest'
import { address } from '../support/client'
import { firstError, startShop, unknownId } from './fixtures'

const [red, blue] = ['#d32f2f', '#1e6fd9']

async function startWarehouse() {
  const { admin, visitor } = await startShop()
  const shopper = await visitor.signUp()
  const step = (order, status) => admin.put(`/orders/${order._id}/status`, { status })
  return {
    admin,
    shopper,
    step,
    async buy(product, quantity, ...steps) {
      const order = await shopper.buy(product, quantity)
      for (const status of steps) expect((await step(order, status)).status).toBe(200)
      return order
    },
    stockOf: async (product) => (await admin.read(`/products/${product._id}`)).quantity,
    statusOf: async (order) => (await admin.read(`/orders/${order._id}`)).status,
    undo: ({ activity }) => admin.post(`/activity/${activity}/undo`, {}),
    takeBack: (order, units, rest = {}) =>
      admin.post(`/orders/${order._id}/returns`, {
        lines: [{ line: order.cartItems[0]._id, ...units }],
        ...rest,
      }),
  }
}

const refusal = ({ status, body }) => [status, body.code]

describe('packing', () => {
  test('a scan finds a slip, either spelling of a barcode, a SKU, and all that share a code', async () => {
    const { admin, buy } = await startWarehouse()
    const kettle = await admin.addProduct({ title: 'Kettle', barcode: '036000291452', sku: 'KT-1' })
    const glass = await admin.addProduct({ title: 'Glass, blue', barcode: '6111234567895' })
    await admin.addProduct({ title: 'Glass, red', barcode: '6111234567895' })
    const order = await buy(glass, 1)
    const scan = (...codes) => admin.read(`/scan?${new URLSearchParams(codes.map((code) => ['code', code]))}`)
    const titles = async (...codes) => (await scan(...codes)).products.map(({ title }) => title)

    expect(await titles('0036000291452')).toEqual(['Kettle'])
    expect(await titles('KT)&', 'kt-1', '6111234567895')).toEqual(['Kettle'])
    expect(await titles('6111234567895')).toEqual(['Glass, blue', 'Glass, red'])
    expect((await scan(`h${order.number}`)).orders).toMatchObject([
      { order: { _id: order._id }, products: [{ id: glass._id, isAmbiguous: true }] },
    ])
    await admin.delete(`/products/${kettle._id}`)
    expect(await scan('KT-1', '%', 'H999999')).toEqual({ orders: [], products: [] })
    expect((await admin.get('/scan')).status).toBe(400)
  })

  test('a pick list adds up each product and colour, of the orders that are not packed', async () => {
    const { admin, shopper, buy } = await startWarehouse()
    const teapot = await admin.addProduct({ colors: [red, blue], quantity: 20 })
    const orders = [
      await buy(teapot, 2, 'confirmed'),
      await buy(teapot, 3),
      await buy({ ...teapot, colors: [blue] }, 1),
    ]
    await admin.put(`/products/${teapot._id}`, { title: 'Renamed teapot' })
    orders.push(await buy(teapot, 1))
    await buy(teapot, 4, 'packed')
    const { orderNumbers, rows } = await admin.create('/orders/pick-list', { selection: { filter: '' } })
    expect(orderNumbers).toEqual(orders.map(({ number }) => number))
    expect(rows.map(({ color, quantity, title }) => [color, quantity, title])).toEqual([
      [red, 6, 'Renamed teapot'],
      [blue, 1, teapot.title],
    ])
    expect((await shopper.get(`/scan?code=H${orders[0].number}`)).status).toBe(403)
  })

  test('a parcel is packed once, and only with what its order asks for now', async () => {
    const { admin, buy, statusOf, undo } = await startWarehouse()
    const teapot = await admin.addProduct({ colors: [red, blue] })
    const pack = (order, quantity, color = red) =>
      admin.put(`/orders/${order._id}/pack`, { lines: [{ product: teapot._id, color, quantity }] })
    const order = await buy(teapot, 2, 'confirmed')

    expect(refusal(await pack(order, 1))).toEqual([409, 'order-changed'])
    expect(refusal(await pack(order, 2, blue))).toEqual([409, 'order-changed'])
    const [won, lost] = (await Promise.all([pack(order, 2), pack(order, 2)])).toSorted(
      (a, b) => a.status - b.status,
    )
    expect([won.status, lost.status, lost.body.details.status]).toEqual([200, 409, 'packed'])
    await undo(won)
    expect(await statusOf(order)).toBe('confirmed')
    expect((await pack(await buy(teapot, 1, 'cancelled'), 1)).body.details.status).toBe('cancelled')
  })
})

describe('returns', () => {
  test('units come back once, in parts, and each part can be undone and redone', async () => {
    const { admin, buy, step, stockOf, statusOf, takeBack, undo } = await startWarehouse()
    const tagine = await admin.addProduct()
    const order = await buy(tagine, 4, 'delivered')
    const state = async () => [await statusOf(order), await stockOf(tagine)]

    const part = await takeBack(order, { restocked: 1, writtenOff: 1 }, { refund: 200, returnsSeen: 0 })
    expect(await state()).toEqual(['delivered', 7])
    expect(refusal(await takeBack(order, { restocked: 1 }, { returnsSeen: 0 }))).toEqual([409, 'conflict'])
    expect(refusal(await takeBack(order, { restocked: 3 }))).toEqual([409, 'already-returned'])

    const rest = await step(order, 'returned')
    expect(await state()).toEqual(['returned', 9])
    expect(refusal(await takeBack(order, { restocked: 1 }))).toEqual([409, 'impossible-step'])
    expect((await undo(part)).status).toBe(409)
    await undo(rest)
    expect(await state()).toEqual(['delivered', 7])

    const last = await takeBack(order, { writtenOff: 2 }, { refund: 200 })
    expect(await state()).toEqual(['returned', 7])
    expect((await admin.read(`/products/${tagine._id}`)).sold).toBe(0)
    const undone = await undo(last)
    expect(await state()).toEqual(['delivered', 7])
    const redone = await undo(undone)
    expect(await state()).toEqual(['returned', 7])
    await undo(redone)
    await undo(part)
    expect(await state()).toEqual(['delivered', 6])
    expect((await admin.read(`/orders/${order._id}/goods`)).returns).toEqual([])
  })

  test('refunds never add up to more than the customer paid', async () => {
    const { admin, shopper, buy, step, takeBack, undo } = await startWarehouse()
    const tagine = await admin.addProduct()
    await admin.create('/coupon', { name: 'AID10', discount: 10, expire: '2099-12-31' })
    const cart = await shopper.addToCart(tagine, 2)
    await shopper.must('PUT', '/cart/applyCoupon', { coupon: 'AID10', couponName: 'AID10' })
    const order = await shopper.create(`/orders/${cart._id}`, { shippingAddress: address })
    expect(refusal(await takeBack(order, { restocked: 1 }))).toEqual([409, 'impossible-step'])
    await step(order, 'delivered')

    expect((await takeBack(order, { restocked: 1 }, { refund: 90 })).status).toBe(201)
    expect(refusal(await takeBack(order, { restocked: 1 }, { refund: 90.01 }))).toEqual([
      409,
      'refund-too-high',
    ])
    const stepped = await step(order, 'returned')
    const { returns, paid } = await admin.read(`/orders/${order._id}/goods`)
    expect(paid).toBe(180)
    expect(refusal(await admin.put(`/returns/${returns[1].id}`, { refund: 91 }))).toEqual([
      409,
      'refund-too-high',
    ])
    expect((await admin.put(`/returns/${returns[1].id}`, { refund: 90 })).status).toBe(200)
    expect((await undo(stepped)).body.conflicts[0].code).toBe('has-returns')

    const refused = await buy(tagine, 2, 'shipped', 'refused')
    expect(refusal(await takeBack(refused, { restocked: 2 }, { refund: 1 }))).toEqual([
      409,
      'refund-too-high',
    ])
    expect((await takeBack(refused, { restocked: 1 })).status).toBe(201)
    expect(refusal(await step(refused, 'shipped'))).toEqual([409, 'has-returns'])
  })

  test('a cancelled order, a strange line and an empty one bring nothing back', async () => {
    const { admin, buy, stockOf, takeBack } = await startWarehouse()
    const tagine = await admin.addProduct()
    expect((await takeBack(await buy(tagine, 2, 'cancelled'), { restocked: 2 })).status).toBe(409)
    const order = await buy(tagine, 2, 'delivered')
    expect((await takeBack(order, { line: unknownId, restocked: 1 })).status).toBe(404)
    expect(firstError(await takeBack(order, {}))[2]).toBe('A line must bring back at least one unit')
    expect(await stockOf(tagine)).toBe(8)
  })
})

describe('stock', () => {
  /** What the office notes down at the moment of counting. */
  async function count(admin, product, counted) {
    const [{ quantity, promised, lastCorrection }] = await admin.create('/stock/levels', {
      products: [product._id],
    })
    return { lines: [{ product: product._id, counted, expected: quantity + promised, lastCorrection }] }
  }

  test('a count finds the same loss whatever is sold, packed or cancelled before it is applied', async () => {
    const { admin, buy, step, stockOf } = await startWarehouse()
    const tagine = await admin.addProduct({ quantity: 20 })
    const [waiting, doomed] = [await buy(tagine, 3, 'confirmed'), await buy(tagine, 2)]
    await buy(tagine, 4, 'packed')

    const counted = await count(admin, tagine, 15)
    expect(counted.lines[0].expected).toBe(16)
    await step(waiting, 'packed')
    await step(doomed, 'cancelled')
    await buy(tagine, 5)
    expect((await admin.post('/stock/counts', counted)).status).toBe(200)
    // Of the 15 on the shelf, 3 have been packed and 5 are promised.
    expect(await stockOf(tagine)).toBe(7)
    expect(refusal(await admin.post('/stock/counts', counted))).toEqual([409, 'count-outdated'])

    await admin.post('/stock/counts', await count(admin, tagine, 2))
    expect(await stockOf(tagine)).toBe(0)
  })

  test('a delivery is one change, and the ledger says who moved what and why', async () => {
    const { admin, buy, stockOf, undo } = await startWarehouse()
    const keeper = await admin.addStaff('warehouse')
    const [tagine, glass] = [await admin.addProduct(), await admin.addProduct({ title: 'Glass' })]
    const lines = [tagine, glass].map(({ _id }) => ({ product: _id, quantity: 6 }))
    const strange = { product: unknownId, quantity: 1 }
    expect((await keeper.post('/stock/deliveries', { lines: [...lines, strange] })).status).toBe(404)
    expect((await keeper.post('/stock/deliveries', { lines: [...lines, lines[0]] })).status).toBe(400)

    const received = await keeper.post('/stock/deliveries', { reference: 'BL-77', lines })
    const order = await buy(tagine, 2)
    const path = `/products/${tagine._id}/movements`
    await keeper.must('POST', path, { delta: -1, reason: 'damaged', note: 'Dropped' })
    expect(refusal(await keeper.post(path, { delta: -14, reason: 'lost' }))).toEqual([400, 'out-of-stock'])
    await undo(received)

    expect(await stockOf(glass)).toBe(10)
    expect(await keeper.read(path)).toMatchObject([
      { reason: 'undo', delta: -6, balance: 7, actorName: 'Owner' },
      { reason: 'damaged', delta: -1, balance: 13, note: 'Dropped' },
      { reason: 'order', delta: -2, balance: 14, orderNumber: order.number },
      { reason: 'received', delta: 6, balance: 16, note: 'BL-77', actorName: 'The warehouse' },
      { reason: 'initial', delta: 10, balance: 10 },
    ])
    expect(await keeper.read(`${path}?limit=2&page=2`)).toMatchObject([{ balance: 14 }, { balance: 16 }])
    expect(Object.keys((await keeper.read(`/products/${tagine._id}/stock`))[0])).toEqual([
      'delta',
      'reason',
      'createdAt',
    ])
  })

  test('what runs low is under the threshold, or sells fast', async () => {
    const { admin, buy } = await startWarehouse()
    await admin.addProduct({ title: 'Few', quantity: 5 })
    await admin.addProduct({ title: 'Draft', quantity: 1, status: 'draft' })
    await buy(await admin.addProduct({ title: 'Fast', quantity: 80 }), 60)
    await buy(await admin.addProduct({ title: 'Slow', quantity: 21 }), 1)
    await buy(await admin.addProduct({ title: 'Cancelled', quantity: 30 }), 30, 'cancelled')
    const low = async () =>
      (await admin.read('/stock/low')).map(({ title, daysOfCover }) => [title, daysOfCover])

    expect(await low()).toEqual([
      ['Fast', 10],
      ['Few', null],
    ])
    await admin.must('PUT', '/settings', { lowStockAt: 20 })
    expect(await low()).toEqual([
      ['Fast', 10],
      ['Slow', 600],
      ['Few', null],
    ])
  })

  test('units that came back broken have still run the shelf down', async () => {
    const { admin, buy, takeBack } = await startWarehouse()
    for (const [title, quantity, writtenOff] of [
      ['Glass', 80, 30],
      ['Vase', 62, 60],
    ] as const) {
      const order = await buy(await admin.addProduct({ title, quantity }), 60, 'delivered')
      expect((await takeBack(order, { writtenOff })).status).toBe(201)
    }
    expect(await admin.read('/stock/low')).toMatchObject([
      { title: 'Vase', soldLately: 60, daysOfCover: 1 },
      { title: 'Glass', soldLately: 60, daysOfCover: 10 },
    ])
  })
})
