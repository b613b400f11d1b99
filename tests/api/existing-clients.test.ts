/** What the clients that shops already have really send, and what they depend on. */
import { expect, test } from 'vitest'
import { Client, password } from '../support/client'
import { adminEmail } from '../support/served-shop'
import { formOf, pictureOf, startShop } from './fixtures'

test('their product form adds and edits a product', async () => {
  const { admin, visitor, url } = await startShop()
  const category = await admin.create(
    '/categories',
    formOf({ name: 'Kitchen', image: await pictureOf('gold') }),
  )
  const brand = await admin.create('/brand', formOf({ name: 'Atlas', image: 'null' }))
  const pots = await admin.create('/subCategories', { name: 'Pots', category: category._id })
  expect(category.image).toMatch(new RegExp(`^${url}/categories/\\w+\\.jpg$`))
  expect((await fetch(category.image)).status).toBe(200)
  expect(brand).not.toHaveProperty('image')

  const images = await Promise.all(['red', 'green', 'blue', 'gray'].map(pictureOf))
  const fields = {
    title: 'Tagine',
    description: 'Glazed by hand in Safi.',
    price: '4999.00',
    category: category._id,
  }
  const added = { priceAfterDescount: 'NaN', quantity: '10', brand: 'val', colors: ['#FF0000', '#00ff00'] }
  const created = await admin.create(
    '/products',
    formOf({ ...fields, ...added, imageCover: images[0], images, 'subCategories[]': pots._id }),
  )
  expect(created).toMatchObject({ price: 4999, quantity: 10, category: category._id, brand: null })
  expect(created).not.toHaveProperty('priceAfterDescount')
  expect(created.images).toEqual([created.imageCover, ...Array(3).fill(expect.stringMatching(/^\w+\.jpg$/))])

  const edited = { quantity: 'NaN', brand: brand._id, colours: '#0000ff', 'subCategories[]': 'undefined' }
  await admin.must('PUT', `/products/${created._id}`, formOf({ ...fields, ...edited }))
  expect(await visitor.read(`/products/${created._id}`)).toMatchObject({
    quantity: 10,
    colors: ['#0000ff'],
    images: created.images,
    category: { _id: category._id, name: 'Kitchen' },
    brand: { _id: brand._id, name: 'Atlas' },
    subCategories: [{ _id: pots._id, name: 'Pots' }],
  })
})

test('a record sent back as it was read changes nothing', async () => {
  const { admin } = await startShop()
  const category = await admin.create(
    '/categories',
    formOf({ name: 'Kitchen', image: await pictureOf('gold') }),
  )
  const pots = await admin.create('/subCategories', { name: 'Pots', category: category._id })
  const images = [await pictureOf('red'), await pictureOf('blue')]
  const product = await admin.create(
    '/products',
    formOf({ title: 'Tagine', price: 1, category: category._id, subCategories: pots._id, images }),
  )

  for (const path of [
    `/categories/${category._id}`,
    `/subCategories/${pots._id}`,
    `/products/${product._id}`,
  ]) {
    expect(await admin.put(path, await admin.read(path)), path).toMatchObject({ status: 200, activity: null })
  }
})

test('their empty and stray parameters count as absent', async () => {
  const { admin, visitor } = await startShop()
  await admin.addProduct()
  for (const path of [
    '/products?page=&sort=&keyword=&&limit=undefined',
    '/PRODUCTS/?limit=0',
    '/products?brand=val',
  ]) {
    expect((await visitor.must('GET', path)).paginationResult).toEqual({
      currentPage: 1,
      limit: 50,
      numberOfPages: 1,
    })
  }
  expect(await visitor.read('/categories/0/subcategories')).toEqual([])
  expect(await admin.read('/orders?isDeliverd=true')).toEqual([])
})

test('their cart sends numbers as text, and nothing as false', async () => {
  const { admin, visitor } = await startShop()
  const shopper = await visitor.signUp()
  const { cartItems } = await shopper.create('/cart', {
    productId: (await admin.addProduct())._id,
    color: '',
  })
  for (const quantity of ['2', false, '']) {
    expect(
      (await shopper.put(`/cart/${cartItems[0]._id}`, { quantity })).body.data.cartItems[0].quantity,
    ).toBe(2)
  }
})

test('"Bearer null" is a visitor, who gets a 500 only where they say "Log in first"', async () => {
  const { url } = await startShop()
  const visitor = new Client(url, 'null')
  expect((await visitor.post('/auth/login', { email: adminEmail, password })).status).toBe(200)
  expect((await visitor.get('/cart')).status).toBe(401)
  for (const path of ['/cart', '/wishlist']) {
    expect((await visitor.post(path, {})).status).toBe(500)
    expect((await new Client(url, 'stale').post(path, {})).status).toBe(401)
  }
})

test('every status and field that their shopper pages test for is there', async () => {
  const { admin, url } = await startShop()
  const product = await admin.create(
    '/products',
    formOf({ title: 'Tagine', price: 200, quantity: 5, images: await pictureOf('red') }),
  )
  await admin.create('/coupon', { name: 'AID10', discount: '10', expire: '2099-12-31' })
  const success = { status: 200, body: { status: 'success' } }

  const shopper = await new Client(url, 'stale').signUp({ name: 'Zineb' })
  expect(shopper.user).toMatchObject({ name: 'Zineb', username: 'Zineb', role: 'user' })
  const profile = { name: 'Zineb A.', email: 'zineb@shop.test', phone: '0700000000' }
  expect(await shopper.put('/users/updateMe', profile)).toMatchObject({
    status: 200,
    body: { data: profile },
  })
  expect(await shopper.put('/users/updateMe', { name: '' })).toMatchObject({
    status: 400,
    body: { errors: [{ path: 'name' }] },
  })

  const review = { title: 'Lovely', ratings: 4.5, product: product._id, user: '' }
  expect(await shopper.post('/review', review)).toMatchObject({
    status: 201,
    body: { data: { title: 'Lovely' } },
  })
  expect(await shopper.read(`/products/${product._id}/reviews`)).toMatchObject([
    { user: { name: 'Zineb A.' } },
  ])
  expect(await shopper.post('/wishlist', { productId: product._id })).toMatchObject(success)
  expect(await shopper.delete(`/wishlist/${product._id}`)).toMatchObject(success)

  const cart = await shopper.addToCart(product)
  expect(await shopper.get('/cart')).toMatchObject(success)
  expect(await shopper.put('/cart/applyCoupon', { coupon: 'AID10' })).toMatchObject(success)
  const shippingAddress = { details: '12 rue des Orangers', phone: '0612345678', city: '', postalCode: '' }
  expect(await shopper.post(`/orders/${cart._id}`, { shippingAddress })).toMatchObject({
    ...success,
    status: 201,
  })

  const [order] = await shopper.read('/orders?limit=5&page=')
  expect(order).toMatchObject({
    id: order._id,
    isDelivered: false,
    isDeliverd: false,
    totalOrderPrice: 180,
    user: profile,
  })
  expect(order.cartItems).toMatchObject([
    { product: { _id: product._id, title: 'Tagine', imageCover: product.imageCover } },
  ])
  expect((await fetch(`${url}/products/${product.imageCover}`)).status).toBe(200)
})

test('every status that their admin pages test for is there', async () => {
  const { admin } = await startShop()
  const statusOf = async (method, path, body?) => (await admin.send(method, path, body)).status
  const image = await pictureOf('gold')

  expect(await statusOf('POST', '/brand', formOf({ name: 'Atlas', image }))).toBe(201)
  const category = await admin.post('/categories', formOf({ name: 'Kitchen', image }))
  expect(category.status).toBe(201)
  expect(await statusOf('POST', '/subCategories', { name: 'Pots', category: category.body.data._id })).toBe(
    201,
  )
  expect(await statusOf('POST', '/subCategories', { name: 'Pans', category: '0' })).toBe(400)

  const { _id, expire } = await admin.create('/coupon', {
    name: 'AID10',
    discount: '10',
    expire: '2099-12-31',
  })
  expect(
    (await admin.put(`/coupon/${_id}`, { name: 'AID15', discount: '15', expire })).body.data,
  ).toMatchObject({ discount: 15, expire })
  expect(await admin.read('/coupon?limit=undefined')).toHaveLength(1)

  await admin.addProduct({ title: 'Plenty', quantity: 9 })
  await admin.addProduct({ title: 'Few', quantity: 1 })
  expect(await admin.read('/products?sort=-quantity')).toMatchObject([{ title: 'Plenty' }, { title: 'Few' }])
  expect([await statusOf('GET', '/cart'), await statusOf('GET', '/wishlist')]).toEqual([403, 200])
})
