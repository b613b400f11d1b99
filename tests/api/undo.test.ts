import { expect, test } from 'vitest'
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
