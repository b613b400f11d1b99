import { expect, test } from 'vitest'
import { address } from '../support/client'
import { firstError, formOf, pictureOf, startShop } from './fixtures'

test('shoppers get the home page that the admin set, less what leads to a deleted category', async () => {
  const { admin, visitor } = await startShop()
  const { name: logo } = await admin.create('/pictures', formOf({ image: await pictureOf('green') }))
  const { _id: categoryId } = await admin.create('/categories', { name: 'Kitchen' })
  const promotion = { categoryId, title: { fr: 'Cuisine' }, text: {}, picture: null }
  const home = {
    name: 'Dar Atlas',
    logo,
    promotions: [promotion],
    sectionCategoryIds: [categoryId],
    banner: promotion,
  }
  await admin.must('PUT', '/settings', { ...home, terms: { ar: 'الشروط' } })

  expect(await visitor.read('/storefront')).toMatchObject(home)
  expect(await visitor.read('/storefront/legal')).toEqual({ terms: { ar: 'الشروط' }, privacy: {} })
  await admin.delete(`/categories/${categoryId}`)
  expect(await visitor.read('/storefront')).toMatchObject({
    promotions: [],
    sectionCategoryIds: [],
    banner: null,
  })
})

test('settings merge, conflict and undo like any record, for admins alone', async () => {
  const { admin } = await startShop()
  const manager = await admin.addStaff('manager')
  const edit = await admin.put('/settings', { cityFees: { Rabat: 19.9 }, was: { cityFees: {} } })
  await admin.must('PUT', '/settings', { phone: '05 22 00 00 00' })

  const late = await admin.put('/settings', { cityFees: { Fès: 30 }, was: { cityFees: {} } })
  expect(late.body.conflicts).toMatchObject([{ field: 'cityFees', was: {}, now: { Rabat: 19.9 } }])
  expect((await manager.post(`/activity/${edit.activity}/undo`)).status).toBe(403)
  await admin.must('POST', `/activity/${edit.activity}/undo`)
  const { cityFees, phone } = (await admin.read('/settings')).settings
  expect([cityFees, phone]).toEqual([{}, '05 22 00 00 00'])
})

test('a wrong setting is refused by name', async () => {
  const { admin } = await startShop()
  const wrong = {
    'socialLinks.0': { socialLinks: ['javascript:alert(1)'] },
    cityFees: { cityFees: { Casablanca: 20, casa: 25 } },
    deliveryFee: { deliveryFee: -1 },
    logo: { logo: 'missing.jpg' },
    mailHost: { mailHost: 'smtp://mail.test' },
    cmiGatewayUrl: { cmiGatewayUrl: 'http://gateway.test/fim/est3Dgate' },
    stripeSecretKey: { stripeSecretKey: 'pk_test_publishable' },
  }
  for (const [path, fields] of Object.entries(wrong)) {
    expect(firstError(await admin.put('/settings', fields)).slice(0, 2)).toEqual([400, path])
  }
})

test('secrets are written and never read back', async () => {
  const { admin, visitor } = await startShop()
  const secrets = {
    mailPassword: 'hush1',
    stripeSecretKey: 'sk_hush2',
    stripeWebhookSecret: 'whsec_hush3',
    cmiStoreKey: 'hush4',
  }
  const saved = await admin.put('/settings', { ...secrets, cardProvider: 'stripe', mailUser: 'the-user' })
  const refused = await admin.put('/settings', { stripeSecretKey: 'hush5' })
  expect(saved.body.data.storedSecrets).toEqual(Object.keys(secrets))

  const storefront = await visitor.read('/storefront')
  expect(JSON.stringify([saved.body, refused.body, storefront, await admin.read('/activity')])).not.toContain(
    'hush',
  )
  expect(JSON.stringify(storefront)).not.toContain('the-user')
  expect((await admin.put('/settings', { stripeSecretKey: null })).status).toBe(400)
})

test('the mail password does not follow to another server, by an edit or by an undo', async () => {
  const { admin } = await startShop()
  const storedAfter = async (fields) => (await admin.must('PUT', '/settings', fields)).data.storedSecrets
  const mailPassword = 'hush'
  expect(await storedAfter({ mailHost: 'first.invalid', mailPassword })).toEqual(['mailPassword'])
  expect(await storedAfter({ mailHost: 'first.invalid', mailPort: 465 })).toEqual(['mailPassword'])
  const moved = await admin.put('/settings', { mailHost: 'second.invalid' })
  expect(moved.body.data.storedSecrets).toEqual([])

  expect(await storedAfter({ mailPassword })).toEqual(['mailPassword'])
  await admin.must('POST', `/activity/${moved.activity}/undo`)
  expect(await admin.read('/settings')).toMatchObject({
    settings: { mailHost: 'first.invalid' },
    storedSecrets: [],
  })
})

test('delivery costs what the city does in any spelling, and nothing from the threshold on', async () => {
  const { admin, visitor } = await startShop()
  await admin.must('PUT', '/settings', {
    deliveryFee: 40,
    cityFees: { Casablanca: 19.9, Imlil: 60 },
    freeDeliveryFrom: 600,
  })
  await admin.create('/coupon', { name: 'AID10', discount: 10, expire: '2099-12-31' })
  const shopper = await visitor.signUp()
  const { cartItems } = await shopper.addToCart(await admin.addProduct({ price: 300 }))
  const feeTo = async (city) =>
    (await shopper.read(`/cart/checkout?city=${encodeURIComponent(city)}`)).shippingPrice

  expect([
    await feeTo('casa'),
    await feeTo('الدار البيضاء'),
    await feeTo('IMLIL'),
    await feeTo('Fès'),
    await feeTo(''),
  ]).toEqual([19.9, 19.9, 60, 40, 40])
  await shopper.must('PUT', `/cart/${cartItems[0]._id}`, { quantity: 2 })
  expect(await feeTo('Fès')).toBe(0)
  await shopper.must('PUT', '/cart/applyCoupon', { coupon: 'AID10' })
  expect(await feeTo('Fès')).toBe(40)
  await shopper.must('DELETE', '/cart/coupon')
  expect(await feeTo('Fès')).toBe(0)
})

test('an order is placed only at the total on the screen, and its address is remembered', async () => {
  const { admin, visitor } = await startShop()
  const product = await admin.addProduct()
  const shopper = await visitor.signUp()
  const cart = await shopper.addToCart(product)
  const order = (expectedTotal) =>
    shopper.post(`/orders/${cart._id}`, { shippingAddress: { ...address, city: 'kech' }, expectedTotal })

  await admin.must('PUT', '/settings', { cityFees: { Marrakech: 35 } })
  // Another tab's read of the cart accepts nothing for this one.
  await shopper.read('/cart')
  expect((await order(100)).body).toMatchObject({ code: 'cart-changed', details: { total: 135 } })
  expect((await order(135)).body.data).toMatchObject({ shippingPrice: 35, totalOrderPrice: 135 })

  await shopper.addToCart(product)
  expect(await shopper.read('/cart/checkout')).toMatchObject({
    lastAddress: { ...address, city: 'Marrakech' },
    totalOrderPrice: 135,
  })
})

test('a hidden review leaves the shop and the rating, and cannot be written again', async () => {
  const { admin, visitor } = await startShop()
  const { _id: product } = await admin.addProduct()
  const [rude, kind] = [await visitor.signUp(), await visitor.signUp()]
  const review = await rude.create('/review', { product, title: 'Très grossier', ratings: 1 })
  await kind.create('/review', { product, title: 'Lovely', ratings: 5 })

  const hiding = await admin.post('/review/selection', {
    selection: { filter: 'keyword=tres' },
    action: 'hide',
  })
  expect(await visitor.read(`/products/${product}`)).toMatchObject({
    ratingsAverage: 5,
    reviews: [{ title: 'Lovely' }],
  })
  expect(await visitor.read('/review?isHidden=true')).toEqual([])
  expect((await visitor.get(`/review/${review._id}`)).status).toBe(404)
  expect((await rude.delete(`/review/${review._id}`)).status).toBe(404)
  expect(await admin.read('/review?isHidden=true')).toMatchObject([
    { _id: review._id, productTitle: 'Tagine' },
  ])

  await admin.must('POST', `/activity/${hiding.activity}/undo`)
  expect((await visitor.read(`/products/${product}`)).ratingsAverage).toBe(3)
})
