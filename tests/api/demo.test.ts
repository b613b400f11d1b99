import { rmSync } from 'node:fs'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { fieldsFromWire } from '@shared/contract/field-names'
import { toCentimes } from '@shared/money'
import { isRestocked, nextStatuses, orderStatuses } from '@shared/order-status'
import { priceCart } from '@shared/pricing'
import { Client } from '../support/client'
import { hanout, scratchFolder, serve, servedShop } from '../support/served-shop'

const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0)
const idsOf = (records) => records.map((record) => record._id)
const printed = (label: string, output: string) => new RegExp(`${label} +(\\S+)\n`).exec(output)?.[1] ?? ''

function emptyFolder() {
  const dataDir = scratchFolder()
  onTestFinished(() => rmSync(dataDir, { recursive: true }))
  return dataDir
}

describe('the default demo', () => {
  const dataDir = scratchFolder()
  let server, visitor: Client, admin: Client, password: string, products, orders

  beforeAll(async () => {
    const { stdout } = hanout(['demo', '--data', dataDir])
    password = printed('Password', stdout)
    server = await serve(dataDir)
    visitor = new Client(server.url)
    admin = await visitor.signIn(printed('Email', stdout), password)
    products = await admin.read('/products?limit=500')
    orders = await admin.read('/orders?limit=500')
  })
  afterAll(async () => {
    await server.stop()
    rmSync(dataDir, { recursive: true })
  })

  test('says that it is a demo, and prints an admin’s way in', async () => {
    expect((await visitor.get('/meta')).body.shop).toMatchObject({ isDemo: true, needsSetup: false })
    expect(admin.user.role).toBe('admin')
  })

  test('has the four categories under the ids that existing clients expect', async () => {
    const categories = await visitor.read('/categories')
    expect(Object.fromEntries(categories.map(({ name, _id }) => [name, _id]))).toEqual({
      Computers: '66ddd5b073e0e35815da7b44',
      'Kitchen tools': '66ddc95593e227fe476cb876',
      Perfumes: '66de9736fcef426e661ec247',
      Phones: '66f174406cd2a8ad56005a6e',
    })
  })

  test('offers the practice card, and a banner whose claim is true', async () => {
    const { cardProvider, banner } = await visitor.read('/storefront')
    const offers = await visitor.read(`/products?category=${banner.categoryId}&quantity[gt]=0&limit=500`)
    const percents = offers.map(
      ({ price, priceAfterDescount = price }) => 100 - (100 * price) / priceAfterDescount,
    )
    expect(cardProvider).toBe('practice')
    expect(banner.title.en).toContain(`Up to ${Math.floor(Math.max(...percents))}% off`)
  })

  test('has products and orders in every state', () => {
    expect([products.length, orders.length]).toEqual([120, 360])
    expect(new Set(products.map(({ title }) => title)).size).toBe(120)
    expect(new Set(products.map(({ status }) => status))).toEqual(new Set(['active', 'draft', 'archived']))
    expect(products.some(({ quantity }) => quantity === 0)).toBe(true)
    expect(new Set(orders.map(({ status }) => status))).toEqual(new Set(orderStatuses))
    expect(new Set(orders.map((order) => `${order.paymentMethodType} ${order.isPaid}`))).toEqual(
      new Set(['cash true', 'cash false', 'card true']),
    )
  })

  test('a field that is asked for alone is the same as in the whole record', async () => {
    for (const [list, records] of Object.entries({ products, orders })) {
      for (const field of new Set<string>(records.flatMap(Object.keys))) {
        const kept = ['_id', 'id', 'category', 'brand', 'user', field]
        const expected = records
          .slice(0, 20)
          .map((record) => Object.fromEntries(kept.map((name) => [name, record[name]])))
        expect(await admin.read(`/${list}?limit=20&fields=${field}`), field).toEqual(expected)
      }
    }
    expect((await visitor.read('/products?limit=1&fields=cost'))[0]).not.toHaveProperty('cost')
  })

  test('the tabs and the total count the orders that a filter keeps, tallied or not', async () => {
    const filters = {
      '': () => true,
      'isPaid=false&source=web': ({ isPaid, source }) => !isPaid && source === 'web',
      'paymentMethodType=card': ({ paymentMethodType }) => paymentMethodType === 'card',
      'isPaid=true&totalOrderPrice[gte]=500': ({ isPaid, totalOrderPrice }) =>
        isPaid && totalOrderPrice >= 500,
      'keyword=example': ({ user }) => user.email !== '',
    }
    for (const [filter, holds] of Object.entries(filters)) {
      const kept = orders.filter(holds)
      const tabs = orderStatuses.map((tab) => [tab, kept.filter(({ status }) => status === tab).length])
      expect(await admin.read(`/orders/counts?${filter}`)).toEqual({
        all: kept.length,
        ...Object.fromEntries(tabs),
      })
      expect((await admin.must('GET', `/orders?limit=1&${filter}`)).total).toBe(kept.length)
    }
  })

  test('stock is the sum of its movements and was never negative, and what is sold was ordered', async () => {
    const soldLines = orders
      .filter(({ status }) => !isRestocked(status))
      .flatMap(({ cartItems }) => cartItems)
    const [creditNote] = await admin.read('/invoices?kind=creditNote')
    const partlyReturned = orders.find(({ _id }) => _id === creditNote.orderId).cartItems[0].product._id
    for (const product of products) {
      let onHand = 0
      for (const { delta } of await admin.read(`/products/${product._id}/stock`)) {
        onHand += delta
        expect(onHand).toBeGreaterThanOrEqual(0)
      }
      const lines = soldLines.filter((line) => line.product._id === product._id)
      const sold = sum(lines.map((line) => line.quantity)) - Number(product._id === partlyReturned)
      expect(product).toMatchObject({ quantity: onHand, sold })
    }
  })

  test('ratings are those of the reviews, which come from customers who received the product', async () => {
    const received = orders
      .filter(({ isDelivered }) => isDelivered)
      .flatMap(({ user, cartItems }) => cartItems.map(({ product }) => `${user._id} ${product._id}`))
    expect(products.some(({ ratingsQuantity }) => ratingsQuantity > 5)).toBe(true)
    for (const product of products) {
      const reviews = await admin.read(`/products/${product._id}/reviews?limit=500`)
      const ratings = reviews.map((review) => review.ratings)
      expect(product.ratingsQuantity).toBe(ratings.length)
      if (ratings.length > 0) expect(product.ratingsAverage).toBeCloseTo(sum(ratings) / ratings.length, 1)
      for (const { user } of reviews) expect(received).toContain(`${user._id} ${product._id}`)
    }
  })

  test('orders are priced as the checkout would, and none has a time to come', async () => {
    const rates = fieldsFromWire('shop', await visitor.read('/storefront'))
    expect(new Set(orders.map(({ shippingPrice }) => shippingPrice))).toEqual(new Set([0, 20, 30, 35, 45]))
    for (const order of orders) {
      const lines = order.cartItems.map(({ price, quantity }) => ({
        unitCentimes: toCentimes(price),
        quantity,
      }))
      expect(priceCart(lines, order.coupon?.discount, { rates, city: order.shippingAddress.city })).toEqual({
        subtotalCentimes: toCentimes(order.subtotalPrice),
        discountCentimes: toCentimes(order.discountPrice),
        deliveryCentimes: toCentimes(order.shippingPrice),
        totalCentimes: toCentimes(order.totalOrderPrice),
      })
      expect(Date.parse(order.updatedAt)).toBeLessThan(Date.now())
    }
  })

  test('an order’s history leads to its status', async () => {
    for (const status of orderStatuses) {
      const order = orders.find((candidate) => candidate.status === status)
      const steps = await admin.read(`/activity?record=${order._id}&sort=createdAt`)
      let reached = 'new'
      for (const { changes } of steps) {
        const [{ was, now }] = changes[0].fields
        expect(was).toBe(reached)
        expect(nextStatuses[was]).toContain(now)
        reached = now
      }
      expect(reached).toBe(status)
    }
  })

  test('couriers hold the shipped orders, and owe exactly the delivered ones that are not paid', async () => {
    const balances = await admin.read('/couriers/balances')
    const owing = await admin.read('/parcels?isOwed=true&limit=500')
    const unpaid = orders.filter(({ status, isPaid }) => status === 'delivered' && !isPaid)
    expect(new Set(owing.map(({ order }) => order._id))).toEqual(new Set(idsOf(unpaid)))
    expect(sum(balances.map(({ out }) => out.parcels))).toBe(
      orders.filter(({ status }) => status === 'shipped').length,
    )
    expect(balances.some(({ overdue }) => overdue.parcels > 0)).toBe(true)
    expect(owing.some(({ collected }) => collected > 0)).toBe(true)
  })

  test('has phone orders, a blacklisted number, and invoices whose numbers follow their days', async () => {
    const invoices = await admin.read('/invoices?kind=invoice&sort=createdAt&limit=500')
    expect(new Set(orders.map(({ source }) => source))).toEqual(new Set(['web', 'phone', 'whatsapp']))
    expect(await admin.read('/customers?isBlacklisted=true')).toHaveLength(1)
    expect(invoices.map(({ number }) => number)).toEqual(Array.from({ length: 150 }, (_, index) => index + 1))
    expect(invoices[0].seller.ice).toHaveLength(15)
  })

  test('coupons count their orders, and those orders kept to the conditions', async () => {
    const coupons = await admin.read('/coupon')
    expect(coupons.filter(({ uses }) => uses > 0)).toHaveLength(5)
    for (const { name, uses, maxUses = Infinity, minTotal = 0, oncePerCustomer } of coupons) {
      const used = orders.filter(({ coupon, status }) => coupon?.name === name && status !== 'cancelled')
      expect(uses).toBe(used.length)
      expect(uses).toBeLessThanOrEqual(maxUses)
      expect(used.filter(({ subtotalPrice }) => subtotalPrice < minTotal)).toEqual([])
      if (oncePerCustomer) expect(new Set(used.map(({ user }) => user._id)).size).toBe(uses)
    }
  })

  test('search and the sub-category filter find its records, and follow later edits', async () => {
    const found = async (path: string) => idsOf(await admin.read(`${path}&limit=500`))
    const [product] = products
    const [subCategory] = product.subCategories
    const titled = (pattern: RegExp) => idsOf(products.filter(({ title }) => pattern.test(title)))

    expect(await found(`/products?keyword=${product.barcode}`)).toEqual([product._id])
    expect(await found('/products?keyword=neroli')).toEqual(titled(/Néroli/))
    expect(await found('/products?keyword=ml')).toEqual(titled(/ ml$/))
    expect(await found(`/products?subCategories=${subCategory._id}`)).toEqual(
      idsOf(products.filter(({ subCategories }) => subCategories[0]._id === subCategory._id)),
    )
    expect(await found(`/orders?keyword=%23${orders[0].number}`)).toEqual([orders[0]._id])

    await admin.must('PUT', `/products/${product._id}`, { barcode: 'relabelled' })
    expect(await found('/products?keyword=relabelled')).toEqual([product._id])
    expect(await found(`/products?keyword=${product.barcode}`)).toEqual([])
  })

  test('every picture is served', async () => {
    const groups = [...(await visitor.read('/categories')), ...(await visitor.read('/brand'))]
    const files = products.flatMap(({ imageCover, images }) => [imageCover, ...images])
    const addresses = [...groups.map(({ image }) => image), ...files.map((file) => `/products/${file}`)]
    for (const address of new Set(addresses)) {
      const { status, headers } = await fetch(new URL(address, server.url), { method: 'HEAD' })
      expect([status, headers.get('content-type')]).toEqual([200, 'image/jpeg'])
    }
  })

  test('trade goes on from where the demo ends', async () => {
    const shopper = await visitor.signUp()
    const order = await shopper.buy(products[0])
    expect(order.number).toBe(orders[0].number + 1)
    expect((await admin.read(`/products/${products[0]._id}`)).sold).toBe(products[0].sold + 1)
  })

  test('no other demo has its password', () => {
    const { stdout } = hanout(['demo', '--data', emptyFolder(), '--products', '0', '--orders', '0'])
    expect(printed('Password', stdout)).toHaveLength(password.length)
    expect(printed('Password', stdout)).not.toBe(password)
  })
})

test('a shop that has a product is refused and left as it was', async () => {
  const shop = await servedShop()
  onTestFinished(() => shop.remove())
  const product = await shop.admin.addProduct()

  expect(hanout(['demo', '--data', shop.dataDir])).toMatchObject({
    status: 1,
    stdout: '',
    stderr: 'error: The demo needs an empty shop, and this one has products\n',
  })
  expect(idsOf(await shop.admin.read('/products'))).toEqual([product._id])
  expect((await shop.visitor.get('/meta')).body.shop.isDemo).toBe(false)
})

test('an empty shop keeps the settings that its admin chose', async () => {
  const shop = await servedShop()
  onTestFinished(() => shop.remove())
  await shop.admin.must('PUT', '/settings', { phone: '0522000000', deliveryFee: 15 })

  hanout(['demo', '--data', shop.dataDir, '--products', '1', '--orders', '0'])
  expect(await shop.visitor.read('/storefront')).toMatchObject({
    name: 'Hanout',
    phone: '0522000000',
    deliveryFee: 15,
    freeDeliveryFrom: 1000,
    banner: null,
  })
})

test.each([
  [['--products', 'many'], /--products.*whole number/],
  [['--orders', '-1'], /--orders.*whole number/],
  [['--orders', '1e9'], /--orders.*whole number/],
  [['--products', '0', '--orders', '5'], /Orders need at least one product/],
])('demo %j is refused', (flags, message) => {
  const { status, stderr } = hanout(['demo', '--data', emptyFolder(), ...flags])
  expect(status).toBe(1)
  expect(stderr).toMatch(message)
})
