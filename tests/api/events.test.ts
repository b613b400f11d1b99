import { once } from 'node:events'
import { get } from 'node:http'
import { text } from 'node:stream/consumers'
import { expect, onTestFinished, test } from 'vitest'
import { runChange } from '@server/activity/change'
import { EventFeed } from '@server/events/event-feed'
import { findSession } from '@server/accounts/sessions'
import { serveShop } from '@server/serve'
import { openShop } from '@server/shop'
import { heartbeatMs } from '@shared/events'
import { follow } from '../support/follow'
import { placeOf } from '../support/test-database'
import { eventually, setClock, startShop } from './fixtures'

/** Records activities as another process would, without the records that they speak of. */
async function recordActivities(shop, count: number, rowsEach = 1) {
  const entry = { entity: 'product', label: 'x'.repeat(200), kind: 'update', before: {}, after: {} }
  const entries = Array.from({ length: rowsEach }, (_, at) => ({ ...entry, recordId: String(at) }))
  await shop.database.write(async (tx) => {
    for (let made = 0; made < count; made++) {
      await runChange(tx, { action: 'product.import', actor: null }, async (change) => {
        change.entries.push(...entries)
      })
    }
  })
}

test("each role hears of colleagues' and shoppers' changes as far as its rights go", async () => {
  const { admin, visitor } = await startShop()
  const shopper = await visitor.signUp()
  const [owner, warehouse, photo] = await Promise.all(
    [admin, await admin.addStaff('warehouse'), await admin.addStaff('photo')].map((staff) => follow(staff)),
  )
  expect((await follow(shopper)).events).toEqual([{ type: 'refused' }])

  const product = await admin.addProduct({ title: 'Tagine\n\ndata: "royal"', cost: 61.37 })
  await admin.create('/coupon', { name: 'SECRET', discount: 10, expire: '2099-01-01' })
  const order = await shopper.buy(product)
  await shopper.create('/review', { product: product._id, ratings: 4, title: 'Lovely' })
  await admin.must('PUT', `/products/${product._id}`, { cost: 62.48 })

  await eventually(owner.actions).toEqual([
    'product.create',
    'coupon.create',
    'order.create',
    'review.create',
    'product.update',
  ])
  expect(owner.changes()[0].activity.records[0].label).toBe(product.title)
  expect(owner.changes()[2]).toMatchObject({
    touches: ['order', 'product', 'coupon'],
    activity: {
      entity: 'order',
      actor: { name: 'Shopper' },
      records: [{ id: order._id, label: `#${order.number}`, kind: 'create' }],
    },
  })

  await eventually(warehouse.actions).toEqual(['product.create', 'order.create', undefined, 'product.update'])
  await eventually(photo.actions).toEqual(['product.create', undefined, undefined, 'product.update'])
  expect(photo.changes()[1].touches).toEqual(['product'])
  expect(JSON.stringify([warehouse.events, photo.events])).not.toMatch(/cost|SECRET|Lovely|Owner/)
  expect(JSON.stringify(photo.events)).not.toContain(order._id)
})

test('a stream goes on from where it broke, and sums up what is too much to tell', async () => {
  const { admin, dataDir } = await startShop()
  const otherProcess = await openShop(placeOf(dataDir))
  onTestFinished(() => otherProcess.close())
  const first = await follow(admin)
  first.stop.abort()

  await recordActivities(otherProcess, 1, 5000)
  const resumed = await follow(admin, first.events[0].eventId)
  await eventually(resumed.actions).toEqual(['product.import'])
  expect(resumed.events[0].isResumed).toBe(true)
  expect(resumed.changes()[0].activity.changeCount).toBe(5000)
  expect(resumed.changes()[0].activity.records).toHaveLength(20)

  await recordActivities(otherProcess, 201)
  await eventually(resumed.actions).toEqual(['product.import', undefined])
  expect(resumed.changes()[1].touches).toEqual(expect.arrayContaining(['product', 'order', 'coupon']))

  for (const unusable of ['999999', '-1', 'yesterday']) {
    expect((await follow(admin, unusable)).events[0]).toMatchObject({ type: 'ready', isResumed: false })
  }
})

test('a stream ends with its session or its role, and tells nothing after', async () => {
  const { admin, shop } = await startShop()
  const [leaving, demoted] = [await admin.addStaff('manager'), await admin.addStaff('manager')]
  const [left, heard] = [await follow(leaving), await follow(demoted)]

  await leaving.must('POST', '/auth/logout')
  await shop.database.write((tx) =>
    tx.updateTable('users').set({ role: 'photo' }).where('id', '=', demoted.user._id).execute(),
  )
  await admin.create('/coupon', { name: 'SECRET', discount: 10, expire: '2099-01-01' })
  await admin.addProduct()

  await eventually(() => left.events.map(({ type }) => type)).toEqual(['ready', 'refused'])
  await eventually(heard.actions).toEqual(['product.create'])
  expect(heard.events.flatMap(({ user }) => user?.role ?? [])).toEqual(['manager', 'photo'])
})

test('a stream is not compressed, has a heartbeat, and ends cleanly when the server stops', async () => {
  const { admin, shop } = await startShop()
  const server = await serveShop(shop, { port: 0, host: '127.0.0.1', log: console })
  const headers = { host: 'shop.test', 'accept-encoding': 'gzip, br', authorization: `Bearer ${admin.token}` }
  const [response] = await once(get(`${server.url}/api/v1/events`, { headers }), 'response')
  expect(response.headers['content-type']).toBe('text/event-stream')
  expect(response.headers['content-encoding']).toBeUndefined()

  let received = ''
  response.on('data', (chunk) => (received += chunk))
  setClock(Date.now() + heartbeatMs)
  await eventually(() => received).toMatch(/^event: ready\n.*\n\n: heartbeat\n\n/s)

  // A connection that was cut off for holding the server open would end in an error.
  await Promise.all([once(response, 'end'), server.close()])
})

test('nothing piles up for a reader that has stopped reading', async () => {
  const { admin, shop } = await startShop()
  const feed = new EventFeed(shop.database.read)
  const stream = await feed.open(await findSession(shop.database.read, admin.token))
  const held = []
  for (let round = 0; round < 4; round++) {
    await recordActivities(shop, 40, 20)
    await feed.tell()
    held.push(stream.readableLength + stream.writableLength)
  }
  expect(new Set(held).size).toBe(1)

  const reading = text(stream)
  await once(stream, 'drain')
  await feed.tell()
  await once(stream, 'drain')
  feed.close()
  expect((await reading).match(/product\.import/g)).toHaveLength(160)
})
