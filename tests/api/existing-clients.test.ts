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
