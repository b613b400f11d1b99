/** Three processes of the built `hanout serve` share one shop. */
import { randomBytes, randomUUID } from 'node:crypto'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import sharp from 'sharp'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { runChange } from '@server/activity/change'
import { pictureNameOf } from '@server/platform/pictures/prepare'
import { rateRules } from '@server/rate-limits/rules'
import { eventually, formOf, pictureOf } from '../api/fixtures'
import { address, Client } from '../support/client'
import { startCmi } from '../support/cmi-stand-in'
import { follow } from '../support/follow'
import { upload } from '../support/import-steps'
import { startMailServer } from '../support/mail-server'
import { at, download, newCluster, query, startBalancer, startProcesses } from './cluster'

let cluster, servers, admins: Client[], shoppers: Client[]
/** Through the balancer. */
let admin: Client

const times = <Item>(count: number, make: (index: number) => Item) =>
  Promise.all(Array.from({ length: count }, (_, index) => make(index)))
const inTurn = <Item>(items: Item[], index: number) => items[index % items.length]
const statusesOf = (answers) => answers.map(({ status }) => status).sort((a, b) => a - b)
const stockOf = async (product) => (await admin.read(`/products/${product._id}`)).quantity

beforeAll(async () => {
  cluster = await newCluster()
  ;({ servers, admins } = await startProcesses(cluster, 3))
  admin = at(await startBalancer(cluster, servers), admins[0])
  shoppers = await times(6, (index) => new Client(inTurn(servers, index).url).signUp())
})

afterAll(async () => {
  try {
    expect(await cluster.problems()).toEqual([])
    expect(servers.map((server) => server.log())).toEqual(['', '', ''])
  } finally {
    await cluster.remove()
  }
})

test('the last unit sells once', async () => {
  for (let round = 0; round < 4; round++) {
    const product = await admin.addProduct({ quantity: 1 })
    const carts = await Promise.all(shoppers.map((shopper) => shopper.addToCart(product)))
    const answers = await Promise.all(shoppers.map((shopper, index) => shopper.checkOut(carts[index])))
    expect(answers.map(({ body }) => String(body.code ?? 'sold')).sort()).toEqual([
      ...Array(5).fill('out-of-stock'),
      'sold',
    ])
    expect(await stockOf(product)).toBe(0)
    await Promise.all(shoppers.map((shopper) => shopper.delete('/cart')))
  }
})

test('invoice numbers have no gaps, and an order that two processes invoice gets one', async () => {
  const product = await admin.addProduct({ quantity: 100 })
  const entered = {
    name: 'Amina',
    shippingAddress: address,
    cartItems: [{ productId: product._id, quantity: 1 }],
  }
  const orders = await times(15, () => admin.create('/orders', entered))
  const invoices = await times(30, (index) =>
    inTurn(admins, index).create(`/orders/${orders[Math.floor(index / 2)]._id}/invoice`, {}),
  )
  expect(invoices.map(({ number }) => number).sort((a, b) => a - b)).toEqual(
    orders.flatMap((_, index) => [index + 1, index + 1]),
  )
  const numbers = orders.map(({ number }) => number).sort((a, b) => a - b)
  expect(numbers).toEqual(numbers.map((_, index) => numbers[0] + index))
})

test('every stream hears every change once and in one order, also when transactions race to commit', async () => {
  const streams = await Promise.all(admins.map((one) => follow(one)))
  const labelsOf = (stream) => stream.changes().map(({ activity }) => activity.records[0].label)
  const { database } = await cluster.open()
  const record = (tx, label: string) =>
    runChange(tx, { action: 'product.import', actor: null }, async ({ entries }) => {
      entries.push({ entity: 'product', recordId: '1', label, kind: 'update', before: {}, after: {} })
    })

  /** A transaction that has its number, and stays open until each process has a later one waiting. */
  async function dawdle(label: string, end: () => void) {
    const steps = []
    const reach = () => new Promise((resolve) => steps.push(resolve))
    const [numbered, released] = [reach(), reach()]
    const slow = database.write(async (tx) => {
      await record(tx, label)
      steps[0]()
      await released
      end()
    })
    await numbered
    const later = times(3, (index) => admins[index].addProduct({ title: `After ${label} ${index}` }))
    const waiting = `select from pg_stat_activity where datname = current_database() and wait_event = 'advisory'`
    await eventually(() => query(cluster.databaseUrl, waiting))
      .toHaveLength(3)
      .finally(steps[1])
    await Promise.all([slow.catch(() => {}), later])
  }
  await dawdle('slow', () => {})
  await dawdle('failed', () => {
    throw new Error('Rolled back')
  })
  await times(45, (index) => inTurn(admins, index).addProduct({ title: `Racing ${index}` }))

  for (const stream of streams) await eventually(() => labelsOf(stream)).toHaveLength(52)
  const [first, ...others] = streams.map(labelsOf)
  expect(others).toEqual([first, first])
  expect([first[0], new Set(first).size, first.includes('failed')]).toEqual(['slow', 52, false])

  const [{ seq }] = await query(cluster.databaseUrl, 'select max(seq) - 42 as seq from activities')
  const resumed = await follow(admins[2], seq)
  await eventually(() => labelsOf(resumed)).toEqual(first.slice(10))
})

test('a rate limit counts the attempts at all of them', async () => {
  const { max } = rateRules.passwordBySource
  const guess = { email: shoppers[0].user.email, password: 'not this one' }
  const answers = await times(max + 5, (index) =>
    new Client(inTurn(servers, index).url).post('/auth/login', guess),
  )
  expect(answers.map(({ body }) => String(body.code)).sort()).toEqual([
    ...Array(5).fill('too-many'),
    ...Array(max).fill('wrong-credentials'),
  ])
})

test('a request sent to all of them with one Idempotency-Key is carried out once', async () => {
  const product = await admin.addProduct({ quantity: 10 })
  const cart = await shoppers[1].addToCart(product)
  const key = { 'idempotency-key': randomUUID() }
  const answers = await times(6, (index) => at(inTurn(servers, index), shoppers[1]).checkOut(cart, key))
  expect(statusesOf(answers)).toEqual(Array(6).fill(201))
  expect(new Set(answers.map(({ body }) => body.data._id)).size).toBe(1)
  expect(await stockOf(product)).toBe(9)
})

test('each mail is sent once, and an unpaid card order is ended once', async () => {
  const [mail, cmi] = [await startMailServer(), await startCmi()]
  onTestFinished(() => Promise.all([mail.stop(), cmi.stop()]))
  await admin.must('PUT', '/settings', { ...mail.settings, ...cmi.settings })
  const product = await admin.addProduct({ quantity: 10 })

  const orders = await Promise.all(shoppers.map((shopper) => shopper.buy(product)))
  await eventually(async () => (await admin.read('/settings')).mail.waiting).toBe(0)
  expect(mail.unread.map(({ subject }) => String(subject)).sort()).toEqual(
    orders.map(({ number }) => `Order #${number} at Dar Atlas`).sort(),
  )

  const cart = await shoppers[0].addToCart(product, 4)
  await shoppers[0].must('POST', `/orders/checkout-session/${cart._id}`, { shippingAddress: address })
  expect(await stockOf(product)).toBe(0)
  const cardActivities = () =>
    query(cluster.databaseUrl, `select from activities where action = 'order.card'`)
  const before = await cardActivities()
  await query(cluster.databaseUrl, `update payments set "expiresAt" = '2020-01-01T00:00:00.000Z'`)
  await eventually(() => stockOf(product)).toBe(4)
  expect(await cardActivities()).toHaveLength(before.length + 1)
})

test('photos, settings, sessions and previews made at one hold at the others', async () => {
  const [first, second, third] = admins
  const fields = { title: 'Lantern', price: 80, imageCover: await pictureOf('teal') }
  const { _id, imageCover } = await first.create('/products', formOf(fields))
  const name = imageCover.split('/').at(-1)
  expect(pictureNameOf(await download(second, `/products/${name}`))).toBe(name)
  expect((await sharp(await download(third, `/products/${name}?w=200`)).metadata()).width).toBe(200)
  expect((await fetch(`${third.url}/products/${'0'.repeat(32)}.jpg`)).status).toBe(404)
  for (const { dataDir } of servers)
    expect(readdirSync(dataDir).filter((entry) => /photos|sqlite/.test(entry))).toEqual([])

  for (const deliveryFee of [25, 35]) {
    await first.must('PUT', '/settings', { deliveryFee })
    expect(await second.read('/storefront')).toMatchObject({ deliveryFee })
  }

  const cut = { selection: { ids: [_id] }, action: 'price', by: 'amount', value: -10 }
  const { token } = await first.create('/products/selection/preview', cut)
  await second.must('POST', '/products/selection', { ...cut, previewed: token })
  expect((await download(third, '/api/v1/products/export?keyword=Lantern')).toString()).toMatch(/Lantern.*70/)

  const clerk = await first.addStaff('warehouse')
  await at(second, clerk).must('GET', '/users/getMe')
  await at(third, clerk).must('POST', '/auth/logout')
  expect((await at(second, clerk).get('/users/getMe')).body.code).toBe('signed-out')
})

test("an import is driven through a balancer, and stays its owner's alone", async () => {
  const rows = Array.from({ length: 300 }, (_, row) => `IMP-${row},برّاد ${row},${row + 1}`)
  const job = await upload(admin, ['sku,title,price', ...rows, 'IMP-BAD,Bowl,free'].join('\n'))
  const colleague = await admin.addStaff('manager')
  for (const one of admins) {
    expect((await at(one, colleague).get(job.path)).status).toBe(404)
    expect((await one.post(`${job.path}/run`, { plan: 'none' })).body.code).toBe('conflict')
  }

  expect((await job.check()).dryRun).toMatchObject({ created: 300, errors: 1 })
  for (const one of admins) {
    expect((await one.read(`${job.path}/changes/1`))[0]).toMatchObject({ title: 'برّاد 0' })
    expect((await download(one, `/api/v1${job.path}/bad-rows`)).subarray(0, 2).toString()).toBe('PK')
  }
  const { plan } = (await job.settled()).dryRun
  await Promise.all(admins.map((one) => one.create(`${job.path}/run`, { plan, skipBadRows: true })))
  expect((await job.settled()).outcome.activity).toEqual(expect.any(String))
  expect((await admin.must('GET', '/products?keyword=IMP-')).total).toBe(300)

  await admin.must('DELETE', job.path)
  for (const one of admins) expect((await one.get(job.path)).status).toBe(404)
})

test('backups are planned, made, listed and downloaded at any of them', async () => {
  // Noise does not shrink, so the file takes several parts to pass on.
  const raw = { width: 1600, height: 1600, channels: 3 } as const
  for (let count = 0; count < 2; count++) {
    const noise = await sharp(randomBytes(1600 * 1600 * 3), { raw })
      .jpeg()
      .toBuffer()
    await admin.create('/pictures', formOf({ image: new File([noise], 'noise.jpg') }))
  }
  const folder = cluster.newFolder()
  await admin.must('PUT', '/backups/plan', { folder, keep: 3 })
  for (const one of admins) expect((await one.create('/backups')).progress).not.toBeNull()
  await eventually(async () => (await admin.read('/backups')).progress).toBeNull()

  const [name, ...others] = readdirSync(folder)
  const file = readFileSync(join(folder, name))
  expect([others, file.length > 2_000_000]).toEqual([[], true])
  for (const one of admins) {
    expect(await one.read('/backups')).toMatchObject({ folder, keep: 3, failure: null, files: [{ name }] })
    expect((await download(one, `/api/v1/backups/files/${name}`)).equals(file)).toBe(true)
    expect((await one.get('/backups/files/other.hanout')).status).toBe(404)
  }
})
