import { expect, test } from 'vitest'
import { runChange } from '@server/activity/change'
import { createRecord } from '@server/activity/records'
import { brandKind, categoryKind } from '@server/catalog/groups'
import { createProduct } from '@server/catalog/product-edits'
import { startShop } from './fixtures'

const undo = (client, { activity }) => client.post(`/activity/${activity}/undo`)

test('a change records who, what and both values; it can be undone once, and redone', async () => {
  const { admin } = await startShop()
  const { _id: id } = await admin.addProduct({ price: 249 })
  const price = async () => (await admin.read(`/products/${id}`)).price
  const edit = await admin.put(`/products/${id}`, { price: 199.5, title: 'Tagine' })

  const [recorded] = await admin.read(`/activity?record=${id}`)
  expect(recorded).toMatchObject({ _id: edit.activity, action: 'product.update', user: { name: 'Owner' } })
  expect(recorded.changes).toEqual([
    {
      entity: 'product',
      id,
      label: 'Tagine',
      kind: 'update',
      fields: [{ field: 'price', was: 249, now: 199.5 }],
    },
  ])

  const undone = await undo(admin, edit)
  expect(await price()).toBe(249)
  expect((await undo(admin, edit)).body.code).toBe('cannot-undo')
  await undo(admin, undone)
  expect(await price()).toBe(199.5)
})

test('undo never overwrites a later change', async () => {
  const { admin } = await startShop()
  const { _id: id } = await admin.addProduct()
  const edit = await admin.put(`/products/${id}`, { price: 90, title: 'On sale' })
  await admin.put(`/products/${id}`, { price: 80 })

  expect(await undo(admin, edit)).toMatchObject({
    status: 409,
    body: { conflicts: [{ id, field: 'price', was: 90, now: 80 }] },
  })
  expect(await admin.read(`/products/${id}`)).toMatchObject({ price: 80, title: 'On sale' })
})

test('stock is undone by the opposite movement, and never below zero', async () => {
  const { admin, visitor } = await startShop()
  const shopper = await visitor.signUp()
  const product = await admin.addProduct({ quantity: 5 })
  const path = `/products/${product._id}`

  const delivery = await admin.put(path, { quantity: 15 })
  await shopper.buy(product, 3)
  await undo(admin, delivery)
  expect((await admin.read(path)).quantity).toBe(2)
  expect((await admin.read(`${path}/stock`)).map(({ delta }) => delta)).toEqual([5, 10, -3, -10])

  const another = await admin.put(path, { quantity: 12 })
  await shopper.buy(product, 5)
  expect((await undo(admin, another)).body.conflicts).toMatchObject([{ field: 'quantity', now: 7 }])
})

test('a delete comes back whole, unless its SKU or name has been reused', async () => {
  const { admin } = await startShop()
  const category = await admin.create('/categories', { name: 'Kitchen' })
  await admin.create('/subCategories', { name: 'Pots', category: category._id })
  await undo(admin, await admin.delete(`/categories/${category._id}`))
  expect(await admin.read(`/categories/${category._id}/subCategories`)).toMatchObject([{ name: 'Pots' }])

  const product = await admin.addProduct({ sku: 'A1' })
  const deletion = await admin.delete(`/products/${product._id}`)
  const successor = await admin.addProduct({ sku: 'A1', title: 'Successor' })
  expect((await undo(admin, deletion)).body.message).toMatch(/SKU A1 already belongs to "Successor"/)
  await admin.delete(`/products/${successor._id}`)
  expect((await undo(admin, deletion)).status).toBe(200)
  expect(await admin.read('/products')).toMatchObject([{ _id: product._id, quantity: 10 }])
})

test('undoing a cancellation takes the stock again, if it is still there', async () => {
  const { admin, visitor } = await startShop()
  const shopper = await visitor.signUp()
  const product = await admin.addProduct({ quantity: 2 })
  const order = await shopper.buy(product, 2)
  const cancel = () => admin.put(`/orders/${order._id}/status`, { status: 'cancelled', note: 'No answer' })

  await undo(admin, await cancel())
  expect((await admin.read(`/orders/${order._id}`)).status).toBe('new')
  expect(await admin.read(`/products/${product._id}`)).toMatchObject({ quantity: 0, sold: 2 })

  const cancellation = await cancel()
  await shopper.buy(product, 1)
  expect((await undo(admin, cancellation)).body.message).toMatch(/only 1 left of "Tagine"/)
  expect((await admin.read(`/orders/${order._id}`)).status).toBe('cancelled')
})

test('a batch is undone as one', async () => {
  const { admin } = await startShop()
  const batch = { 'hanout-batch': 'b'.repeat(24) }
  const brand = await admin.post('/brand', { name: 'Atlas' }, batch)
  await admin.post('/products', { title: 'Tagine', price: 100, brand: brand.body.data._id }, batch)

  expect((await undo(admin, brand)).body.data.changed).toBe(2)
  expect([await admin.read('/brand'), await admin.read('/products')]).toEqual([[], []])
})

test('the rest can be undone around a conflict, the leftover later, and all of it redone', async () => {
  const { admin } = await startShop()
  const teapot = await admin.addProduct({ title: 'Teapot' })
  await admin.addProduct()
  const prices = async () => (await admin.read('/products?sort=createdAt')).map(({ price }) => price)
  const rise = await admin.post('/products/selection', {
    selection: { filter: '' },
    action: 'price',
    by: 'percent',
    value: 10,
  })
  const later = await admin.put(`/products/${teapot._id}`, { price: 150 })
  const standing = () => admin.read(`/activity/${rise.activity}`)
  const undoRest = () => admin.post(`/activity/${rise.activity}/undo`, { skipConflicts: true })

  expect((await undo(admin, rise)).body).toMatchObject({
    details: { blocked: 1, rest: 1 },
    conflicts: [{ label: 'Teapot', entity: 'product', field: 'price', was: 110, now: 150 }],
  })
  expect(await prices()).toEqual([150, 110])
  await undoRest()
  expect(await prices()).toEqual([150, 100])
  expect(await standing()).toMatchObject({ canUndo: true, isPartial: true })
  expect((await undoRest()).body.details).toEqual({ blocked: 1, rest: 0 })

  await undo(admin, later)
  expect((await undo(admin, rise)).body.data.changed).toBe(1)
  expect(await prices()).toEqual([100, 100])

  const redone = await undo(admin, { activity: (await standing()).reverseWith })
  expect(await prices()).toEqual([110, 110])
  expect(await standing()).toMatchObject({ isUndone: false, reverseWith: redone.activity })
  expect(await admin.read(`/activity/${redone.activity}`)).toMatchObject({
    action: 'redo',
    subject: 'product.price',
  })
})

test('undoing an import archives what has been ordered, and keeps the groups in use', async () => {
  const { admin, visitor, shop } = await startShop()
  const { activityId, result: soldId } = await shop.database.write((tx) =>
    runChange(tx, { action: 'product.import', actor: null }, async (change) => {
      const categoryId = await createRecord(change, categoryKind, { name: 'Kitchen', picture: null })
      const brandId = await createRecord(change, brandKind, { name: 'Atlas', picture: null })
      await createProduct(change, { title: 'Unsold', priceCentimes: 100, categoryId, brandId })
      return createProduct(change, { title: 'Sold', priceCentimes: 100, quantity: 5, categoryId })
    }),
  )
  const shopper = await visitor.signUp()
  const buy = async (title) => shopper.buy((await admin.read(`/products?title=${title}`))[0], 2)
  await buy('Sold')

  const undone = await undo(admin, { activity: activityId })
  expect(await admin.read('/products')).toMatchObject([{ _id: soldId, status: 'archived', quantity: 3 }])
  expect(await admin.read('/categories')).toHaveLength(1)
  expect(await admin.read('/brand')).toEqual([])

  const redone = await undo(admin, undone)
  expect(await visitor.read('/products')).toHaveLength(2)
  const [unsold] = await admin.read('/products?title=Unsold')
  await admin.put(`/products/${unsold._id}`, { price: 3 })
  expect((await undo(admin, redone)).body.conflicts).toMatchObject([{ label: 'Unsold', field: 'price' }])
})

test('an order that cannot be taken back leaves no trace when the others are', async () => {
  const { admin, visitor } = await startShop()
  const shopper = await visitor.signUp()
  const [plenty, scarce] = [await admin.addProduct(), await admin.addProduct({ quantity: 1 })]
  await shopper.addToCart(plenty)
  const orders = [await shopper.buy(scarce), await shopper.buy(plenty)]
  const selection = { ids: orders.map(({ _id }) => _id) }
  const cancel = await admin.post('/orders/selection', { selection, action: 'status', status: 'cancelled' })
  await shopper.buy(scarce)

  await admin.must('POST', `/activity/${cancel.activity}/undo`, { skipConflicts: true })
  expect((await admin.read('/orders?sort=number')).map(({ status }) => status)).toEqual([
    'cancelled',
    'new',
    'new',
  ])
  expect((await admin.read(`/products/${plenty._id}`)).quantity).toBe(9)
})

test("a record's history has its own values, is found by its name, and keeps costs from the warehouse", async () => {
  const { admin } = await startShop()
  const products = []
  for (let index = 0; index < 12; index++)
    products.push(await admin.addProduct({ title: `Théière ${index}` }))
  const changes = products.map(({ _id }, index) => ({ id: _id, set: { cost: index + 1 } }))
  const { activity } = await admin.create('/products/bulk', { changes })

  const [last] = await admin.read(`/activity?record=${products[11]._id}`)
  expect(last).toMatchObject({ changeCount: 12, changes: [{ fields: [{ field: 'cost', now: 12 }] }] })
  expect(await admin.read('/activity?keyword=theiere 11&entity=product')).toHaveLength(2)

  const warehouse = await admin.addStaff('warehouse')
  expect((await warehouse.get(`/activity/${activity}/changes`)).status).toBe(404)
  expect((await warehouse.get(`/activity/${activity}`)).status).toBe(404)
})
