import { expect, test } from 'vitest'
import { firstError, startShop, unknownId } from './fixtures'

test('a product needs only a title and a price, and an edit changes only what it names', async () => {
  const { admin, visitor } = await startShop()
  const { _id } = await admin.create('/products', { title: 'Théière', price: 149.9, sku: '0042', cost: 80 })

  const edit = await admin.put(`/products/${_id}`, { priceAfterDescount: 199.99, quantity: 3 })
  expect(edit.status).toBe(200)
  expect(edit.body).toMatchObject({ success: true, data: { cost: 80 } })

  const shown = await visitor.read(`/products/${_id}`)
  expect(shown).toMatchObject({ id: _id, title: 'Théière', price: 149.9, priceAfterDescount: 199.99 })
  expect(shown).toMatchObject({ sku: '0042', quantity: 3, status: 'active', reviews: [] })
  expect(shown).not.toHaveProperty('cost')
})

test('each wrong field is named, and nothing is stored', async () => {
  const { admin } = await startShop()
  const kitchen = await admin.create('/categories', { name: 'Kitchen' })
  const phones = await admin.create('/categories', { name: 'Phones' })
  const pots = await admin.create('/subCategories', { name: 'Pots', category: kitchen._id })
  const wrong: [string, object, RegExp][] = [
    ['title', { title: 'ab' }, /at least 3/],
    ['title', { title: { $gt: '' } }, /must be text/],
    ['title', { title: 'a\0bc' }, /NUL/],
    ['description', { description: 'Too short' }, /at least 20/],
    ['price', { price: 0 }, /above 0/],
    ['price', { price: 1.005 }, /two decimals/],
    ['price', { price: 200_001 }, /at most 200000/],
    ['price', { price: '0x10' }, /must be a number/],
    ['quantity', { quantity: -1 }, /at least 0/],
    ['quantity', { quantity: 1.5 }, /whole number/],
    ['status', { status: 'live' }, /active, draft, archived/],
    ['colors.0', { colors: ['red'] }, /#rrggbb/],
    ['category', { category: 'abc' }, /Invalid Category ID/],
    ['category', { category: unknownId }, /no category/],
    ['brand', { brand: unknownId }, /no brand/],
    ['subCategories', { category: phones._id, subCategories: [pots._id] }, /"Pots" does not belong/],
    ['images', { images: ['missing.jpg'] }, /no uploaded picture/],
    ['prise', { prise: 10 }, /Unknown field "prise"/],
  ]
  for (const [path, fields, message] of wrong) {
    const answer = await admin.post('/products', { title: 'Tagine', price: 100, ...fields })
    expect(firstError(answer)).toEqual([400, path, expect.stringMatching(message)])
  }
  expect(await admin.read('/products')).toEqual([])
})

test('a malformed id is a 400 and an unknown one a 404, on every kind of record', async () => {
  const { admin } = await startShop()
  for (const path of ['products', 'categories', 'subCategories', 'brand', 'coupon', 'orders', 'review']) {
    expect(firstError(await admin.get(`/${path}/nonsense`)).slice(0, 2)).toEqual([400, 'id'])
    expect(await admin.get(`/${path}/${unknownId}`)).toMatchObject({ status: 404, body: { status: 'fail' } })
  }
})

test('a SKU belongs to one live product, and a delete frees it', async () => {
  const { admin } = await startShop()
  const first = await admin.addProduct({ sku: 'KT-1', barcode: '6111234567895' })
  const twin = { title: 'Twin', price: 5, sku: ' kt-1 ' }
  expect(await admin.post('/products', twin)).toMatchObject({ status: 409, body: { code: 'duplicate' } })
  await admin.addProduct({ sku: 'KT-10', barcode: '6111234567895' })

  expect(await admin.delete(`/products/${first._id}`)).toMatchObject({ status: 200, body: null })
  expect((await admin.get(`/products/${first._id}`)).status).toBe(404)
  expect((await admin.post('/products', twin)).status).toBe(201)
})

test('drafts and archived products exist for staff alone', async () => {
  const { admin, visitor } = await startShop()
  const shopper = await visitor.signUp()
  for (const status of ['draft', 'archived']) {
    const { _id } = await admin.addProduct({ status })
    expect((await visitor.get(`/products/${_id}`)).status).toBe(404)
    expect(await shopper.read(`/products?status=${status}`)).toEqual([])
    expect((await shopper.post('/cart', { productId: _id })).status).toBe(400)
  }
  expect(await admin.read('/products')).toHaveLength(2)
})

test('a double click makes one product', async () => {
  const { admin } = await startShop()
  const save = (title) => admin.post('/products', { title, price: 100 }, { 'idempotency-key': 'form-1' })
  const [first, second] = await Promise.all([save('Tagine'), save('Tagine')])

  expect([first.status, second.status]).toEqual([201, 201])
  expect(second.body).toEqual(first.body)
  expect(second.activity).toBe(first.activity)
  expect(await save('Teapot')).toMatchObject({ status: 409, body: { code: 'key-reused' } })
  expect(await admin.read('/products')).toHaveLength(1)
})

test('a sale during an edit is kept', async () => {
  const { admin, visitor } = await startShop()
  const opened = await admin.addProduct({ quantity: 8 })
  await (await visitor.signUp()).buy(opened, 3)

  const { body } = await admin.put(`/products/${opened._id}`, { title: 'Big tagine', was: opened })
  expect(body.data).toMatchObject({ title: 'Big tagine', quantity: 5, sold: 3 })
})

test('a second edit of the same field is stopped, and shows both values', async () => {
  const { admin } = await startShop()
  const { _id: id } = await admin.addProduct({ quantity: 8 })
  await admin.must('PUT', `/products/${id}`, { quantity: 12, was: { quantity: 8 } })

  const late = await admin.put(`/products/${id}`, { quantity: 6, title: 'Late', was: { quantity: 8 } })
  expect(late.status).toBe(409)
  expect(late.body.conflicts).toEqual([{ id, field: 'quantity', was: 8, now: 12 }])
  expect(await admin.read(`/products/${id}`)).toMatchObject({ quantity: 12, title: 'Tagine' })
  expect(await admin.read(`/products/${id}/stock`)).toMatchObject([
    { delta: 8, reason: 'initial' },
    { delta: 4, reason: 'adjustment' },
  ])
})

test('a bulk edit is all or nothing', async () => {
  const { admin } = await startShop()
  const [a, b] = [await admin.addProduct({ price: 10 }), await admin.addProduct({ price: 20 })]
  const prices = async () => (await admin.read('/products?sort=price')).map((product) => product.price)
  const raise = (seenOfB) =>
    admin.post('/products/bulk', {
      changes: [
        { id: a._id, set: { price: 11 }, was: { price: 10 } },
        { id: b._id, set: { price: 22 }, was: { price: seenOfB } },
      ],
    })

  expect((await raise(19.5)).body.conflicts).toEqual([{ id: b._id, field: 'price', was: 19.5, now: 20 }])
  expect(await prices()).toEqual([10, 20])
  const done = await raise(20)
  expect(done.body).toEqual({ data: { activity: done.activity, changed: 2 } })
  expect(await prices()).toEqual([11, 22])
})

test('a selection is a filter less its exceptions', async () => {
  const { admin } = await startShop()
  const spared = await admin.addProduct({ title: 'Tagine, spared' })
  await admin.addProduct({ title: 'Tagine, cheap', price: 5 })
  await admin.addProduct({ title: 'Teapot' })
  const selected = await admin.addProduct({ title: 'Tagine, selected' })

  const selection = { filter: 'keyword=tagine&price[gte]=50', except: [spared._id] }
  const done = await admin.create('/products/selection', { selection, action: 'status', status: 'draft' })
  expect(done.changed).toBe(1)
  expect(await admin.read('/products?status=draft')).toMatchObject([{ _id: selected._id }])
})

test('a category or brand in use stays until its products are moved', async () => {
  const { admin } = await startShop()
  const category = await admin.create('/categories', { name: 'Kitchen' })
  const pots = await admin.create('/subCategories', { name: 'Pots', category: category._id })
  const brand = await admin.create('/brand', { name: 'Atlas' })
  const product = await admin.addProduct({
    category: category._id,
    brand: brand._id,
    subCategories: [pots._id],
  })
  const paths = [`/subCategories/${pots._id}`, `/categories/${category._id}`, `/brand/${brand._id}`]

  for (const path of paths) {
    expect((await admin.read(path)).productCount).toBe(1)
    expect(await admin.delete(path)).toMatchObject({ status: 409, body: { code: 'in-use' } })
  }
  await admin.must('PUT', `/products/${product._id}`, { category: null, brand: null })
  for (const path of paths) expect((await admin.delete(path)).status).toBe(200)
})

test('a name is a duplicate whatever its case and accents', async () => {
  const { admin } = await startShop()
  await admin.create('/categories', { name: 'Téléphones' })
  expect(await admin.post('/categories', { name: 'TELEPHONES ' })).toMatchObject({
    status: 409,
    body: { code: 'duplicate', message: 'The name "Téléphones" is already in use' },
  })
})

test('text that shows nothing is no title, and no SKU', async () => {
  const { admin } = await startShop()
  const directionMarks = '\u200f\u200e\u200f'
  await admin.addProduct()
  expect(firstError(await admin.post('/products', { title: directionMarks, price: 1 }))).toEqual([
    400,
    'title',
    'Title is required',
  ])
  expect(await admin.addProduct({ sku: directionMarks })).not.toHaveProperty('sku')
})
