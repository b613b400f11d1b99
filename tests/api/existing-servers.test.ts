import axios from 'axios'
import { expect, test as base } from 'vitest'
import { existingOfficeApi } from '../../src/renderer/api/existing/office-api'
import { send } from '../../src/shared/http'
import { password } from '../support/client'
import { passwordHash } from '../support/singular-shop'
import { singularStandIn } from '../support/singular-stand-in'

const description = 'Glazed by hand in Safi, and wide enough for six.'

/** The adapter, signed in to a stand-in that has one category. */
async function openOffice() {
  const server = await singularStandIn()
  const { shop } = server
  const http = axios.create({ baseURL: `${server.url}/api/v1`, proxy: false })
  http.interceptors.request.use((config) => {
    config.headers.authorization = `Bearer ${[...shop.sessions.keys()].at(-1)}`
    return config
  })
  const request = (call) => send(http, call)
  const host = { request, signIn: (json) => request({ method: 'POST', path: '/auth/login', json }) }
  const api = existingOfficeApi(host, server.url, new Map())
  await api.session.signIn({ email: 'admin@shop.test', password })

  const category = shop.add('categories', { name: 'Kitchen', image: 'kitchen.webp' })
  const addProduct = (fields = {}) =>
    shop.add('products', {
      title: 'Tagine',
      description,
      price: 100,
      quantity: 5,
      category: category._id,
      imageCover: 'old-cover.webp',
      ...fields,
    })
  return {
    server,
    shop,
    api,
    category,
    addProduct,
    edit: async (records, id, fields) => api[records].update(id, fields, await api[records].get(id)),
    upload: (content: string) =>
      api.uploadPicture({ name: 'a.jpg', type: 'image/jpeg', bytes: Buffer.from(content) }),
    contentsOf: (names: string[]) =>
      names.map((name) => String(server.files.get(`/products/${name}`) ?? name)),
    writes: () => server.requests.filter(({ method, url }) => method !== 'GET' && !url.includes('login')),
  }
}

const test = base.extend<{ office: Awaited<ReturnType<typeof openOffice>> }>({
  // oxlint-disable-next-line no-empty-pattern -- Vitest reads a fixture's needs from this pattern.
  async office({}, provide) {
    const office = await openOffice()
    await provide(office)
    await office.server[Symbol.asyncDispose]()
    expect(office.shop.exits).toEqual([])
  },
})

const breaks = (rule: string) => ({ code: 'server-rule', details: { rule } })

test('no edit that would stop the server or damage a picture is sent', async ({ office }) => {
  const { shop, addProduct, category, edit, writes, upload } = office
  const product = addProduct()._id
  const brand = shop.add('brand', { name: 'Atlas' })._id
  const coupon = shop.add('coupon', { name: 'EID', discount: 10, expire: '2027-01-01T00:00:00.000Z' })._id
  const edits = [
    ['products', product, { title: 'ⵜⴰⵊⵉⵏ' }, 'title'],
    ['products', product, { description: 'Too short' }, 'description'],
    ['products', product, { description: '<'.repeat(600) }, 'description'],
    ['products', product, { priceCentimes: 200_000_01 }, 'price'],
    ['products', product, { categoryId: null }, 'category'],
    ['products', product, { pictures: [] }, 'picture'],
    ['products', addProduct({ description: 'Stored short' })._id, { quantity: 1 }, 'description'],
    ['products', addProduct({ category: null })._id, { quantity: 1 }, 'category'],
    [
      'brands',
      shop.add('brand', { name: 'Argan', image: 'logo (1).png' })._id,
      { name: 'Oil' },
      'picturedGroup',
    ],
    ['brands', brand, { name: 'HP' }, 'groupName'],
    ['brands', brand, { picture: await upload('logo') }, 'picturedGroup'],
    ['categories', category._id, { name: 'Cooking' }, 'picturedGroup'],
    ['coupons', coupon, { name: '' }, 'coupon'],
  ] as const
  for (const [records, id, fields, rule] of edits) {
    await expect(edit(records, id, fields)).rejects.toMatchObject(breaks(rule))
  }
  expect(writes()).toEqual([])
})

test('the stand-in does notice such edits', async ({ office: { shop, category } }) => {
  const [token] = shop.sessions.keys()
  shop.answer('PUT', new URL(`${shop.url}/api/v1/categories/${category._id}`), token, { name: 'HP' })
  expect(shop.exits.splice(0)).toEqual(['categories.name'])
  expect(category.image).toBe(`${shop.url}/categories/kitchen.webp`)
})

test('a record that is already invalid is repaired by the edit', async ({ office: { addProduct, edit } }) => {
  const product = addProduct({ ratingsAverage: 0, description: 'Short', colors: ['#000000'] })
  await edit('products', product._id, { description, colors: [], title: 'طاجين' })
  expect(product).toMatchObject({ description, colors: [], title: 'طاجين', ratingsAverage: null })
})

test.for([0, 6])(
  'a missing category and an average of %i are repaired at once',
  async (average, { office }) => {
    const product = office.addProduct({ ratingsAverage: average, category: null })
    await office.edit('products', product._id, { categoryId: office.category._id })
    expect(product).toMatchObject({ category: office.category._id, ratingsAverage: null })
  },
)

test('a brand whose picture is the text "null" can be renamed', async ({ office: { shop, edit } }) => {
  const brand = shop.add('brand', { name: 'Atlas', image: 'null' })
  await edit('brands', brand._id, { name: 'Cedar' })
  expect(brand.name).toBe('Cedar')
})

test('a picture that the app cannot show outlasts an edit of the gallery', async ({ office }) => {
  const product = office.addProduct({ imageCover: 'a.webp', images: ['a.webp', 'side (1).webp', 'b.webp'] })
  await office.edit('products', product._id, { pictures: ['b.webp'] })
  expect(product).toMatchObject({ imageCover: 'b.webp', images: ['b.webp', 'side (1).webp'] })
})

test('a product is made once, with its pictures in order, though the answer is lost', async ({ office }) => {
  const { api, server, category, upload, contentsOf } = office
  const pictures = [await upload('front'), await upload('back')]
  const fields = {
    title: 'Pot <b>',
    description,
    priceCentimes: 249_90,
    quantity: 3,
    categoryId: category._id,
    brandId: null,
    colors: ['#ff0000'],
    pictures,
  }
  server.loseAnswerTo(() => true)
  await expect(api.products.create(fields, 'key')).rejects.toMatchObject({ code: 'network' })
  await api.products.create(fields, 'key')

  const { items } = await api.products.list({})
  expect(items).toMatchObject([{ title: 'Pot <b>', priceCentimes: 249_90, colors: ['#ff0000'] }])
  expect(contentsOf(items[0].pictures)).toEqual(['front', 'back'])
})

test.for([1, 2, 3, 4])(
  'a photo is attached once and none is lost, if answer %i never comes',
  async (lost, { office }) => {
    const { api, server, addProduct, upload, contentsOf } = office
    const stored = addProduct()
    const added = [await upload('side'), await upload('top')]
    async function attach() {
      const product = await api.products.get(stored._id)
      const names = await Promise.all(added.map((name) => api.pictureNameOn(product, name)))
      await api.products.update(
        product.id,
        { pictures: [...new Set([...product.pictures, ...names])] },
        product,
      )
    }
    let count = 0
    server.loseAnswerTo(() => (count += 1) === lost)
    await expect(attach()).rejects.toMatchObject({ code: 'network' })
    await attach()
    await upload('side')
    await attach()
    expect(contentsOf(stored.images)).toEqual(['old-cover.webp', 'side', 'top'])
    expect(stored.imageCover).toBe('old-cover.webp')
  },
)

test('pictures are read by name alone, and written back as they were stored', async ({ office }) => {
  const { api, addProduct, category, edit } = office
  category.image = 'http://shop.test/categories/http://shop.test/categories/kitchen.webp'
  expect((await api.categories.get(category._id)).picture).toBe('kitchen.webp')

  const images = ['https://elsewhere.test/b-2.webp', 'a-1.webp']
  const product = addProduct({
    images,
    colors: ['', 'url(//elsewhere.test)', '#ffffff'],
    price: 'x',
    createdAt: 1,
  })
  expect(await api.products.get(product._id)).toMatchObject({
    pictures: ['a-1.webp', 'b-2.webp'],
    colors: ['#ffffff'],
  })
  await edit('products', product._id, { pictures: ['b-2.webp', 'a-1.webp'], priceCentimes: 100 })
  expect(product.images).toEqual(images)
  expect((await api.products.get(product._id)).pictures).toEqual(['b-2.webp', 'a-1.webp'])
})

test("a colleague's edit stands, or is a conflict", async ({ office: { api, addProduct } }) => {
  const product = addProduct()
  const seen = await api.products.get(product._id)
  product.quantity = 4
  await api.products.update(seen.id, { quantity: 5, title: 'Big tagine' }, seen)
  expect(product).toMatchObject({ quantity: 4, title: 'Big tagine' })
  await expect(api.products.update(seen.id, { quantity: 9 }, seen)).rejects.toMatchObject({
    conflicts: [{ field: 'quantity', was: 5, now: 4 }],
  })
})

test('lists have true totals under any filter, and follow the server', async ({ office }) => {
  const { api, shop, addProduct, category } = office
  const other = shop.add('categories', { name: 'Garden' })
  for (let price = 1; price <= 1100; price += 1) addProduct({ price, title: `Pot ${price}` })
  addProduct({ title: 'Théière (inox)', category: other._id })
  const filters = { categoryId: [category._id, other._id], priceCentimes: { lte: 100_00 } }
  const page = await api.products.list({ filters, sort: 'priceCentimes', limit: 40, page: 2 })
  expect([page.total, page.pageCount, page.items[0].title]).toEqual([101, 3, 'Pot 41'])
  expect((await api.products.list({ keyword: 'theiere (' })).total).toBe(1)
  expect((await api.products.list({ filters: { titleWords: ['pot 7'] } })).total).toBe(1)
  expect((await api.products.list({ filters: { skuWords: ['pot 7'] } })).total).toBe(0)

  shop.records.products.shift()
  addProduct({ title: 'Newest' })
  expect(await api.products.list({ limit: 1 })).toMatchObject({ total: 1101, items: [{ title: 'Newest' }] })
})

test('orders are shown as stored, and a bulk change reports each row', async ({ office }) => {
  const { api, shop, server, addProduct } = office
  const product = addProduct()
  const paidAt = '2026-01-01T10:00:00.000Z'
  const orders = [
    shop.addOrder(product, 2, { totalOrderPrice: 180 }),
    shop.addOrder(product, 1, { isPaid: true, paidAt }),
    shop.addOrder({ _id: 'deleted', price: 5 }, 0, { user: 'deleted', shippingAddress: undefined }),
  ]
  expect(await api.orders.get(orders[0]._id)).toMatchObject({
    number: 1,
    totalCentimes: 180_00,
    discountCentimes: 20_00,
  })
  expect((await api.orders.list({ keyword: 'safi' })).total).toBe(2)

  server.mishaps.push(
    ({ url }, response) =>
      url.endsWith(`${orders[0]._id}/pay`) && response.writeHead(502).end('<h1>Bad gateway</h1>'),
  )
  expect(await api.orders.markSelectionPaid({ ids: orders.map(({ _id }) => _id) })).toMatchObject({
    changed: 1,
    rows: [
      { label: '#1', outcome: 'failed', error: { code: 'server-error' } },
      { label: '#2', outcome: 'unchanged' },
      { label: '#3', outcome: 'done' },
    ],
  })
  expect(orders[1].paidAt).toBe(paidAt)
  expect((await api.orders.list({ filters: { isPaid: false } })).total).toBe(1)
  await expect(api.orders.setStatus(orders[0]._id, 'cancelled')).rejects.toMatchObject({
    code: 'unsupported',
  })
})

test('a coupon lasts through its last day, and what is in use is not deleted', async ({ office }) => {
  const { api, shop, addProduct, category, edit } = office
  const { id } = await api.coupons.create({ name: 'EID', percent: 10, lastDay: '2026-07-14' }, 'key')
  await edit('coupons', id, { percent: 15 })
  expect(shop.records.coupon[0].expire).toBe('2026-07-14T22:59:59.999Z')
  expect(await api.coupons.get(id)).toMatchObject({ percent: 15, lastDay: '2026-07-14' })

  await expect(api.categories.create({ name: 'Kitchen' }, 'key')).rejects.toMatchObject({ code: 'duplicate' })
  addProduct()
  await expect(api.categories.remove(category._id)).rejects.toMatchObject({
    code: 'in-use',
    details: { count: 1 },
  })
})

test('sessions: no hash is kept, a 429 is waited out, and an ended one is told in either mode', async ({
  office,
}) => {
  const { api, shop, server } = office
  server.mishaps.push((_request, response) => response.writeHead(429, { 'retry-after': '1' }).end('Too many'))
  const user = await api.session.me()
  expect(server.mishaps).toEqual([])
  expect(user).toMatchObject({ name: 'Samir admin', role: 'admin' })
  expect(JSON.stringify(user)).not.toContain(passwordHash)

  await expect(api.session.signIn({ email: user.email, password: 'wrong' })).rejects.toMatchObject({
    code: 'wrong-credentials',
  })
  shop.sessions.clear()
  for (const isInDevelopment of [false, true]) {
    shop.isInDevelopment = isInDevelopment
    await expect(api.orders.list({})).rejects.toMatchObject({ code: 'signed-out' })
  }
})

test('an edit that had to wait is not sent to a record that has changed meanwhile', async ({ office }) => {
  const { server, addProduct, edit } = office
  const product = addProduct({ colors: ['red', 'bleu ciel'] })
  const turnAwayOnce = (meanwhile = {}) =>
    server.mishaps.push((request, response) => {
      if (request.method !== 'PUT') return false
      Object.assign(product, meanwhile)
      return response.writeHead(429, { 'retry-after': new Date().toUTCString() }).end()
    })

  turnAwayOnce()
  await edit('products', product._id, { colors: ['green'] })
  expect(product.colors).toEqual(['green', 'bleu ciel'])

  turnAwayOnce({ ratingsAverage: 0, updatedAt: '2099-01-01T00:00:00.000Z' })
  await expect(edit('products', product._id, { quantity: 9 })).rejects.toMatchObject({ code: 'conflict' })
  expect(product.quantity).toBe(5)
})

test('a list without end is given up', async () => {
  let count = 0
  const date = new Date().toISOString()
  const coupon = () => ({
    _id: String(count++).padStart(24, '0'),
    name: 'Atlas',
    createdAt: date,
    updatedAt: date,
  })
  const request = async () => ({
    ok: true,
    status: 200,
    body: { data: Array.from({ length: 500 }, coupon), paginationResult: { numberOfPages: 1 } },
  })
  const api = existingOfficeApi({ request }, 'http://127.0.0.1', new Map())
  await expect(api.coupons.list({})).rejects.toMatchObject({ details: { rule: 'longList' } })
  expect(count).toBe(100_500)
})
