import { sql } from 'kysely'
import { expect, test } from 'vitest'
import { checkShop } from '@server/check/check-shop'
import { soundsOf } from '@server/orders/name-sounds'
import { customerIdOf } from '@shared/customers'
import { callerAt, orderFrom } from '../support/calls'
import { password } from '../support/client'
import { handOver, sendStatement, statementHeadings } from '../support/courier-steps'
import { startMailServer } from '../support/mail-server'
import { expectBalancedBooks } from '../support/order-books'
import { isOnPostgres, storedText } from '../support/test-database'
import { firstError, startShop } from './fixtures'

const stock = 100
const her = { name: 'Zoubida Qwarzazi', email: 'xyzoub@mail.test', phone: '0698127634' }
const mistyped = '0698127643'
const home = { details: '77 derb Jujubier', phone: her.phone, city: 'Rabat', postalCode: 'P10987' }
/** Every note about her holds this word. */
const gossip = 'Kwetsch'
const onInvoices = ['zoubida', 'qwarzazi', 'jujubier']
const nowhere = [
  her.email,
  her.phone,
  mistyped,
  'p10987',
  'vieuxfiguier',
  gossip.toLowerCase(),
  soundsOf(her.name),
]

const listTables = isOnPostgres
  ? sql`select tablename as name from pg_tables where schemaname = current_schema()`
  : sql`select name, type from pragma_table_list where schema = 'main' and type <> 'shadow'`
const searchIndexesOf = (table: string) => (isOnPostgres ? [] : [`${table}_trigrams`, `${table}_words`])

/** The tables that hold one of these texts, in any column. A search index is read term by term. */
async function tablesHolding({ database: { read } }, texts: string[]) {
  const { rows: tables } = await listTables.execute(read)
  const found = []
  for (const { name, type } of tables) {
    if (type === 'virtual') {
      for (const text of texts) {
        const { rows } = await sql`select rowid from ${sql.id(name)}
          where ${sql.id(name)} match ${`"${text.split(/[@ ]/)[0]}"`}`.execute(read)
        if (rows.length > 0) found.push(name)
      }
    } else {
      const { rows } = await sql`select * from ${sql.id(name)}`.execute(read)
      const content = JSON.stringify(rows).toLowerCase()
      if (texts.some((text) => content.includes(text.toLowerCase()))) found.push(name)
    }
  }
  return [...new Set(found)].sort((a, b) => a.localeCompare(b))
}

function inFiles(dataDir: string, texts: string[]) {
  const stored = storedText(dataDir).toLowerCase()
  return texts.filter((text) => stored.includes(text))
}

/** She has left a trace wherever one can be left, and all her orders have ended. */
async function shopThatKnowsHer() {
  const started = await startShop()
  const { admin, visitor } = started
  const mail = await startMailServer()
  await mail.stop()
  await admin.must('PUT', '/settings', mail.settings)
  const [tagine, teapot] = [
    await admin.addProduct({ quantity: stock }),
    await admin.addProduct({ title: 'Teapot', quantity: stock }),
  ]
  let keys = 0
  async function keyed(client, method: string, path: string, body?) {
    const answer = await client.send(method, path, body, { 'idempotency-key': `key ${++keys}` })
    expect(answer.status, JSON.stringify(answer.body)).toBeLessThan(300)
    return { ...answer.body?.data, activity: answer.activity }
  }
  const step = ({ _id }, body) => keyed(admin, 'PUT', `/orders/${_id}/status`, body)

  const shopper = await visitor.signUp(her)
  const cart = await shopper.addToCart(tagine, 3)
  const online = await keyed(shopper, 'POST', `/orders/${cart._id}`, {
    shippingAddress: { ...home, details: '3 rue Vieuxfiguier', phone: mistyped },
  })
  const path = `/orders/${online._id}`
  await keyed(admin, 'PUT', path, { shippingAddress: home })
  await keyed(admin, 'POST', `${path}/notes`, { text: `${gossip} on the timeline` })
  const desk = callerAt(admin)
  await desk.next()
  const at = new Date(Date.now() + 3_600_000).toISOString()
  await desk.record(online, { outcome: 'callBack', at, note: `${gossip} on a call` })
  await keyed(admin, 'POST', `${path}/invoice`)
  const courier = await admin.create('/couriers', { name: 'Atlas Express' })
  await handOver(admin, courier, [online], ['AT-1'])
  await sendStatement(admin, courier, [statementHeadings, 'AT-1;;Livré;300;20'])
  const line = online.cartItems[0]._id
  await keyed(admin, 'POST', `${path}/returns`, {
    lines: [{ line, restocked: 1 }],
    note: `${gossip} on a return`,
  })

  const entry = { source: 'phone', name: her.name, shippingAddress: home }
  const enter = { ...entry, cartItems: [{ productId: tagine._id, quantity: 1 }] }
  const byPhone = (await admin.post('/orders', enter, { 'idempotency-key': 'entered' })).body.data
  await step(byPhone, { status: 'cancelled', reason: 'other', note: `${gossip} on a cancellation` })
  await keyed(admin, 'PUT', `/customers/${customerIdOf(her.phone)}/blacklist`, { reason: `${gossip} listed` })

  const review = (product) =>
    keyed(shopper, 'POST', '/review', { product: product._id, ratings: 1, title: `${gossip} reviewed` })
  await review(tagine)
  await shopper.must('DELETE', `/review/${(await review(teapot))._id}`)
  await shopper.must('POST', '/wishlist', { productId: teapot._id })
  await shopper.must('POST', '/addresses', { ...home, alias: 'Home' })
  await shopper.addToCart(teapot)
  await visitor.must('POST', '/auth/forgotPassword', { email: her.email })

  const neighbour = await visitor.signUp({ name: 'Nadia Neighbour' })
  await neighbour.create('/review', { product: tagine._id, ratings: 5, title: 'Lovely' })
  return { ...started, shopper, neighbour, tagine, online, byPhone, enter, step }
}

const both = { email: her.email, phone: her.phone }
const erase = (admin, who) => admin.post('/personal-data/erase', who)

test('after an erasure no table holds the person, but for the name and address on invoices', async () => {
  const { shop, dataDir, admin, shopper, neighbour, tagine, online, byPhone, enter } =
    await shopThatKnowsHer()
  // Entered under her number by mistake, and then given to its real customer.
  const corrected = await orderFrom(admin, tagine, { name: her.name, phone: her.phone })
  await admin.must('PUT', `/orders/${corrected._id}`, {
    name: 'Badr',
    shippingAddress: { phone: '0700000001' },
  })
  const theirs = await neighbour.buy(tagine)
  const books = () =>
    Promise.all(['/invoices', '/couriers/balances', `/orders/${theirs._id}`].map((path) => admin.read(path)))
  const before = await books()
  expect(await tablesHolding(shop, nowhere)).toEqual([
    'activities',
    'activityChanges',
    'calls',
    'customers',
    'idempotencyKeys',
    'mails',
    'orders',
    ...searchIndexesOf('orders'),
    'returns',
    'reviews',
    'savedAddresses',
    'users',
  ])

  expect((await erase(admin, both)).status).toBe(204)
  expect(await tablesHolding(shop, nowhere)).toEqual([])
  expect(await tablesHolding(shop, onInvoices)).toEqual(['invoices', ...searchIndexesOf('invoices')])
  expect(await tablesHolding(shop, [shopper.user._id])).toEqual(['activities', 'orders'])
  expect(inFiles(dataDir, nowhere)).toEqual([])

  expect(await books()).toEqual(before)
  expect(await checkShop(shop)).toEqual([])
  await expectBalancedBooks(shop.database.read, stock, [online._id, byPhone._id])
  expect(await admin.read(`/orders/${online._id}`)).toMatchObject({
    user: { name: '', email: '' },
    shippingAddress: { details: '', phone: '', city: 'Rabat' },
    totalOrderPrice: 300,
    isPaid: true,
  })
  expect(await admin.read(`/products/${tagine._id}`)).toMatchObject({ ratingsAverage: 5, ratingsQuantity: 1 })
  expect((await admin.read('/activity'))[0]).toMatchObject({
    action: 'customer.erase',
    user: { name: 'Owner' },
    canUndo: false,
  })
  expect((await shopper.get('/users/getMe')).status).toBe(401)
  expect((await admin.post('/orders', enter, { 'idempotency-key': 'entered' })).body.code).toBe('key-reused')
  expect((await erase(admin, both)).status).toBe(404)
})

test('no undo brings them back, and later returns keep the papers right', async () => {
  const { shop, admin, neighbour, tagine, online, byPhone } = await shopThatKnowsHer()
  const [hers, theirs] = [await orderFrom(admin, tagine, { phone: her.phone }), await neighbour.buy(tagine)]
  const selection = { ids: [hers._id, theirs._id] }
  const together = await admin.post('/orders/selection', { selection, action: 'status', status: 'delivered' })
  await erase(admin, both)
  const orders = () => Promise.all([online, byPhone, hers].map(({ _id }) => admin.read(`/orders/${_id}`)))
  const erased = await orders()

  for (const { _id, entity } of await admin.read('/activity?limit=100')) {
    if (entity !== 'product') await admin.post(`/activity/${_id}/undo`, { skipConflicts: true })
  }
  expect(await orders()).toEqual(erased)
  expect(await tablesHolding(shop, nowhere)).toEqual([])
  expect(await admin.read(`/activity/${together.activity}`)).toMatchObject({ isUndone: true })
  expect(await admin.read(`/orders/${theirs._id}`)).toMatchObject({ status: 'new' })

  const lines = [{ line: online.cartItems[0]._id, restocked: 1 }]
  const { activity } = await admin.post(`/orders/${online._id}/returns`, { lines })
  const papers = async () =>
    (await admin.read(`/orders/${online._id}/invoices`)).map(({ kind, total, buyer }) => [
      kind,
      total,
      buyer.name,
    ])
  expect(await papers()).toEqual([
    ['invoice', 300, her.name],
    ['creditNote', 100, her.name],
    ['creditNote', 100, her.name],
  ])
  await admin.must('POST', `/activity/${activity}/undo`, {})
  expect((await papers()).at(-1)).toEqual(['invoice', 200, her.name])
  expect(await checkShop(shop)).toEqual([])
})

test("an export holds all that is theirs, and nobody else's", async () => {
  const { admin, visitor, shopper, online, byPhone } = await shopThatKnowsHer()
  expect(await admin.read('/personal-data?phone=%2B212 6 98 12 76 34')).toMatchObject({
    name: her.name,
    hasAccount: false,
    orders: 2,
    invoices: 2,
    isBlacklisted: true,
    otherEmails: [her.email],
  })
  expect(await admin.read(`/personal-data?email=${her.email.toUpperCase()}`)).toMatchObject({
    orders: 1,
    reviews: 1,
    otherPhones: [her.phone],
  })

  const whole = await admin.must('GET', `/personal-data/export?${new URLSearchParams(both)}`)
  expect(whole).toMatchObject({
    account: her,
    orders: [{ number: online.number, shippingAddress: home }, { number: byPhone.number }],
    invoices: [{ kind: 'invoice' }, { kind: 'creditNote' }],
    reviews: [{ title: `${gossip} reviewed` }],
    addresses: [{ ...home, alias: 'Home' }],
    favorites: [{ title: 'Teapot' }],
    cart: [{ title: 'Teapot', quantity: 1 }],
    recoveries: [{ at: expect.any(String) }],
    customers: [{ blacklistReason: `${gossip} listed` }],
  })
  expect(whole.correctedDetails.map(({ was }) => was)).toEqual(['3 rue Vieuxfiguier', mistyped])
  expect(whole.notes.map(({ text }) => text)).toEqual(
    ['the timeline', 'a call', 'a return', 'a cancellation'].map((place) => `${gossip} on ${place}`),
  )
  expect(JSON.stringify(whole)).not.toMatch(/Nadia|argon2|hash|token|cost/i)

  const own = await shopper.must('GET', '/users/exportMe')
  expect(own.orders).toEqual([whole.orders[0]])
  expect(JSON.stringify(own)).not.toMatch(/Kwetsch (on|listed)/)
  // Anyone can register with her number.
  const stranger = await visitor.signUp({ phone: her.phone })
  expect(await stranger.must('GET', '/users/exportMe')).toMatchObject({ orders: [], invoices: [] })
  await stranger.must('POST', '/users/eraseMe', { password })
  expect(await admin.read(`/customers/${customerIdOf(her.phone)}`)).toMatchObject({ orderCount: 2 })
})

test('shoppers erase themselves with their password, once their orders have ended', async () => {
  const { shop, admin, visitor } = await startShop()
  const product = await admin.addProduct()
  const sister = await orderFrom(admin, product, { name: 'Her sister', phone: her.phone })
  const shopper = await visitor.signUp(her)
  const order = await shopper.create(`/orders/${(await shopper.addToCart(product))._id}`, {
    shippingAddress: home,
  })
  const customer = `/customers/${customerIdOf(her.phone)}`
  await admin.must('PUT', `${customer}/blacklist`, { reason: 'Refuses parcels' })
  const eraseMe = (password: string) => shopper.post('/users/eraseMe', { password })

  expect(firstError(await eraseMe('a guess'))).toEqual([400, 'password', 'The password is not right'])
  for (const status of ['confirmed', 'shipped', 'refused', 'returned']) {
    expect((await eraseMe(password)).body).toMatchObject({
      code: 'orders-open',
      details: { numbers: '#1002' },
    })
    await admin.must('PUT', `/orders/${order._id}/status`, { status })
  }
  expect((await eraseMe(password)).status).toBe(204)

  expect(await tablesHolding(shop, [...onInvoices, her.email])).toEqual([])
  expect(await admin.read(`/orders/${sister._id}`)).toEqual(sister)
  expect(await admin.read(customer)).toMatchObject({ name: 'Her sister', blacklistReason: 'Refuses parcels' })
  expect(await (await visitor.signUp(her)).read('/orders')).toEqual([])
})

test('a phone customer is erased without an account, and staff are not erased here', async () => {
  const { shop, admin } = await startShop()
  const order = await orderFrom(admin, await admin.addProduct(), { ...home, name: her.name })
  await admin.must('PUT', `/orders/${order._id}/status`, { status: 'delivered' })

  expect(firstError(await erase(admin, {}))).toEqual([400, 'email', 'Give an e-mail or a phone number'])
  expect((await erase(admin, { email: admin.user.email, phone: her.phone })).body.code).toBe('is-staff')
  expect((await erase(admin, { phone: '+212698127634' })).status).toBe(204)
  expect(await tablesHolding(shop, [...nowhere, ...onInvoices])).toEqual([])
  expect(await admin.read('/customers')).toEqual([])
})
