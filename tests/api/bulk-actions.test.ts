import { expect, test, vi } from 'vitest'
import { fillDemo } from '@server/demo/fill-demo'
import { importProducts } from '@server/import/import-products'
import { rowsWorthAThread } from '@server/platform/threads/run-job'
import { startShop, unknownId } from './fixtures'

const everything = { filter: '' }

async function shopWith(...products) {
  const started = await startShop()
  const { admin } = started
  const added = []
  for (const fields of products) added.push(await admin.addProduct(fields))
  const preview = (action, client = admin) =>
    client.create('/products/selection/preview', { selection: everything, ...action })
  const apply = (action, { token }: { token?: string } = {}) =>
    admin.post('/products/selection', { selection: everything, ...action, previewed: token })
  const read = () => admin.read('/products?sort=createdAt')
  const prices = async () => (await read()).map((product) => [product.price, product.priceAfterDescount])
  return { ...started, added, preview, apply, read, prices }
}

test('a price change shows old and new values, changes nothing, and then does what it showed', async () => {
  const { preview, apply, prices, added } = await shopWith({ price: 149.5 }, { price: 30 }, { price: 200 })
  const cut = { action: 'price', by: 'amount', value: -50, ending: '.90' }

  const shown = await preview({ ...cut, limit: 1, page: 2 })
  expect(shown.counts).toEqual({ changed: 2, unchanged: 0, refused: 1 })
  expect(shown.rows).toMatchObject([
    { id: added[0]._id, fields: [{ field: 'price', was: 149.5, now: 99.9 }] },
  ])
  expect((await preview({ ...cut, show: 'refused' })).rows).toMatchObject([
    { id: added[1]._id, problem: 'too-cheap' },
  ])

  const unseen = await apply(cut)
  expect(unseen).toMatchObject({ status: 400, body: { refused: [{ id: added[1]._id, field: 'price' }] } })
  expect((await prices()).map(([price]) => price)).toEqual([149.5, 30, 200])
  expect((await apply(cut, shown)).body.data.changed).toBe(2)
  expect((await prices()).map(([price]) => price)).toEqual([99.9, 30, 149.9])
  expect((await apply(cut, shown)).status).toBe(409)
})

test('an action says what has moved since its preview', async () => {
  const { admin, visitor, preview, apply, read, added } = await shopWith({ title: 'Teapot' }, {})
  const [teapot] = added
  const rise = { action: 'price', by: 'percent', value: 10 }
  const count = { action: 'stock', by: 'count', value: 20 }
  const delivery = { action: 'stock', by: 'difference', value: 5 }
  const shown = [await preview(rise), await preview(count), await preview(delivery)]

  await admin.put(`/products/${teapot._id}`, { price: 120 })
  await (await visitor.signUp()).buy(teapot, 3)
  expect((await apply(rise, shown[0])).body.conflicts).toMatchObject([
    { label: 'Teapot', field: 'price', was: 100, now: 120 },
  ])
  expect((await apply(count, shown[1])).body.conflicts).toMatchObject([
    { field: 'quantity', was: 10, now: 7 },
  ])
  expect((await apply(delivery, shown[2])).status).toBe(200)
  expect((await read()).map(({ quantity }) => quantity)).toEqual([12, 15])

  const deletion = await preview({ action: 'delete' })
  await admin.addProduct()
  expect((await apply({ action: 'delete' }, deletion)).body.message).toMatch(/other products are selected/)
})

test('a second sale starts from the original price, which its end brings back', async () => {
  const { apply, preview, prices } = await shopWith({ price: 200 }, { price: 80, priceAfterDescount: 100 })
  await apply({ action: 'start-sale', by: 'percent', value: 10 })
  await apply({ action: 'start-sale', by: 'percent', value: 25, ending: '.99' })
  expect(await prices()).toEqual([
    [149.99, 200],
    [74.99, 100],
  ])
  expect((await preview({ action: 'start-sale', by: 'percent', value: 100 })).counts.refused).toBe(2)

  await apply({ action: 'price', by: 'amount', value: 10 })
  await apply({ action: 'end-sale' })
  expect(await prices()).toEqual([
    [210, undefined],
    [110, undefined],
  ])
  expect((await preview({ action: 'end-sale' })).counts).toEqual({ changed: 0, unchanged: 2, refused: 0 })
})

test('a new category drops the sub-categories of the old, in the preview and in the filter', async () => {
  const { admin, apply, preview } = await shopWith()
  const kitchen = await admin.create('/categories', { name: 'Kitchen' })
  const gifts = await admin.create('/categories', { name: 'Gifts' })
  const pots = await admin.create('/subCategories', { name: 'Pots', category: kitchen._id })
  await admin.addProduct({ category: kitchen._id, subCategories: [pots._id] })
  const inPots = async () => (await admin.read(`/products?subCategories=${pots._id}`)).length

  const move = { action: 'category', category: gifts._id }
  expect(Object.values((await preview(move)).rows[0].names)).toEqual(['Kitchen', 'Gifts', 'Pots'])
  const moved = await apply(move)
  expect(await inPots()).toBe(0)
  await admin.must('POST', `/activity/${moved.activity}/undo`)
  expect(await inPots()).toBe(1)
  expect((await apply({ action: 'brand', brand: unknownId })).body.errors[0].path).toBe('brand')
})

test('warehouse staff adjust stock in bulk, and nothing else', async () => {
  const { admin, preview } = await shopWith({ quantity: 2 }, { quantity: 9 })
  const warehouse = await admin.addStaff('warehouse')
  const loss = { action: 'stock', by: 'difference', value: -3 }
  const { token, counts } = await preview(loss, warehouse)
  expect(counts).toMatchObject({ changed: 1, refused: 1 })
  await warehouse.create('/products/selection', { selection: everything, ...loss, previewed: token })
  for (const path of ['/products/selection', '/products/selection/preview']) {
    expect((await warehouse.post(path, { selection: everything, action: 'end-sale' })).status).toBe(403)
  }
})

test('a bulk edit names every refused row at once, and can swap two SKUs', async () => {
  const { admin, added, read } = await shopWith({ sku: 'A' }, { sku: 'B' }, { sku: 'C' })
  const [a, b, c] = added.map(({ _id }) => _id)
  const refused = await admin.post('/products/bulk', {
    changes: [
      { id: a, set: { sku: 'c', category: unknownId } },
      { id: b, set: { price: 5 }, was: { price: 99 } },
      { id: unknownId, set: { price: 5 } },
    ],
  })
  expect(refused.body.conflicts).toEqual([{ id: b, field: 'price', was: 99, now: 100 }])
  expect(refused.body.refused).toMatchObject([
    { id: unknownId, code: 'not-found' },
    { id: a, field: 'sku', code: 'duplicate' },
    { id: a, field: 'category', code: 'invalid' },
  ])

  const swap = [
    { id: a, set: { sku: 'B' } },
    { id: b, set: { sku: 'A' } },
    { id: c, set: { title: 'Lantern' } },
    { id: c, set: { price: 7 } },
  ]
  const { activity } = await admin.create('/products/bulk', { changes: swap })
  expect((await read()).map(({ sku }) => sku)).toEqual(['B', 'A', 'C'])
  expect(await admin.read('/products?keyword=lantern')).toMatchObject([{ sku: 'C', price: 7 }])
  await admin.must('POST', `/activity/${activity}/undo`)
  expect((await read()).map(({ sku }) => sku)).toEqual(['A', 'B', 'C'])
  expect(await admin.read('/products?keyword=lantern')).toEqual([])
})

test('an action and its undo reach every matching product, past the limit on a list of ids', async () => {
  const { admin, shop } = await startShop()
  await fillDemo(shop, { products: 10_050, orders: 0 })
  const prices = () =>
    shop.database.read.selectFrom('products').select('priceCentimes').orderBy('seq').execute()
  const before = await prices()

  const rise = { selection: everything, action: 'price', by: 'amount', value: 1 }
  const { activity, changed } = await admin.create('/products/selection', rise)
  expect(changed).toBe(10_050)
  expect(await prices()).toEqual(before.map((row) => ({ priceCentimes: row.priceCentimes + 100 })))
  expect(await admin.read(`/activity/${activity}/changes?page=101&limit=100`)).toHaveLength(50)
  await admin.must('POST', `/activity/${activity}/undo`)
  expect(await prices()).toEqual(before)
})

test('generated codes are all different, easy to read, good for one order, and undone as one', async () => {
  const { admin, visitor, added } = await shopWith({})
  const terms = { count: 300, prefix: 'aid', discount: 10, expire: '2099-01-01' }
  const generate = () => admin.post('/coupon/batch', terms, { 'idempotency-key': 'once' })
  const { activity, codes } = (await generate()).body.data
  expect((await generate()).body.data.codes).toEqual(codes)
  expect(new Set(codes).size).toBe(300)
  for (const code of codes) expect(code).toMatch(/^AID(-[^\W_0OQ1IL2Z5S8B]{4}){3}$/)
  expect((await admin.must('GET', `/coupon?activity=${activity}`)).total).toBe(300)

  const shopper = await visitor.signUp()
  const use = () => shopper.put('/cart/applyCoupon', { coupon: codes[0].toLowerCase() })
  const cart = await shopper.addToCart(added[0])
  await use()
  expect((await shopper.checkOut(cart)).body.data.totalOrderPrice).toBe(90)
  await shopper.addToCart(added[0])
  expect((await use()).body.details.reason).toBe('used-up')

  const path = `/activity/${activity}/undo`
  expect((await admin.post(path)).body.conflicts).toMatchObject([{ label: codes[0], code: 'in-use' }])
  expect((await admin.create(path, { skipConflicts: true })).changed).toBe(299)
  for (const bad of [{ count: 5001 }, { prefix: '=1' }, { startsAt: '2099-02-01' }]) {
    expect((await admin.post('/coupon/batch', { ...terms, ...bad })).status).toBe(400)
  }
})

test('an action or an undo that is overtaken on its way to the lock builds on what overtook it', async () => {
  const { admin, visitor, shop, added, apply, read } = await shopWith({ price: 100, quantity: 5 })
  const [lamp] = added
  const write = shop.database.write
  const writes = vi.spyOn(shop.database, 'write')
  /** Lets `other` through after `call` has been planned, and before it is stored. */
  function overtake(call, other) {
    writes.mockImplementationOnce((work) => other().then(() => write(work)))
    return call()
  }
  const reprice = (price) => () => admin.put(`/products/${lamp._id}`, { price })

  const raised = await overtake(() => apply({ action: 'price', by: 'amount', value: 10 }), reprice(200))
  expect(await read()).toMatchObject([{ price: 210 }])
  const undone = await overtake(() => admin.post(`/activity/${raised.activity}/undo`), reprice(300))
  expect(undone.body.conflicts).toMatchObject([{ was: 210, now: 300 }])

  const shopper = await visitor.signUp()
  await overtake(
    () => apply({ action: 'stock', by: 'difference', value: 10 }),
    () => shopper.buy(lamp),
  )
  expect(await read()).toMatchObject([{ price: 300, quantity: 14 }])

  const order = await shopper.buy(lamp, 14)
  const deleteSoldOut = await overtake(
    () => apply({ action: 'delete', selection: { filter: 'quantity=0', count: 1 } }),
    () => admin.put(`/orders/${order._id}/status`, { status: 'cancelled' }),
  )
  expect(deleteSoldOut.body.code).toBe('selection-changed')
  await overtake(
    () => apply({ action: 'status', status: 'draft' }),
    () => admin.addProduct({ title: 'Latecomer' }),
  )
  expect(await read()).toMatchObject([{ status: 'draft', quantity: 14 }, { status: 'draft' }])
})

test('an action on a thread is previewed, refused, retried and undone as any other', async () => {
  const { admin, shop, preview, apply } = await shopWith()
  const rows = Array.from({ length: rowsWorthAThread }, (_, at) => `Lamp ${at},${at === 0 ? 5 : 100}`)
  const bytes = Buffer.from(['title,price', ...rows].join('\n'))
  const order = { fileName: 'lamps.csv', bytes, options: {}, run: { actor: null, batch: 'b' } }
  await importProducts(order, { shop, report() {} })
  const countAt = async (price) => (await admin.must('GET', `/products?limit=1&price=${price}`)).total
  const cut = { action: 'price', by: 'amount', value: -10 }

  expect((await apply(cut)).body.refused).toMatchObject([
    { field: 'price', details: { problem: 'too-cheap' } },
  ])
  expect((await apply({ action: 'brand', brand: unknownId })).body.errors).toMatchObject([{ path: 'brand' }])
  const { counts, token } = await preview(cut)
  expect(counts).toEqual({ changed: rows.length - 1, unchanged: 0, refused: 1 })

  const body = { selection: everything, ...cut, previewed: token }
  const send = () => admin.post('/products/selection', body, { 'idempotency-key': 'once' })
  const [done, again] = [await send(), await send()]
  expect([again.activity, await countAt(90)]).toEqual([done.activity, counts.changed])

  const raised = await apply({ ...cut, value: 1 })
  const [lamp] = await admin.read('/products?title=Lamp 7')
  await admin.put(`/products/${lamp._id}`, { price: 50 })
  const undo = (choice?) => admin.post(`/activity/${raised.activity}/undo`, choice)
  expect((await undo()).body).toMatchObject({
    conflicts: [{ label: 'Lamp 7', was: 91, now: 50 }],
    details: { blocked: 1, rest: rows.length - 1 },
  })
  await undo({ skipConflicts: true })
  expect([await countAt(90), await countAt(50), await countAt(5)]).toEqual([rows.length - 2, 1, 1])
})
