/** Processes are killed, the database crashes, and the photo storage fails. */
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { readdirSync } from 'node:fs'
import { createServer } from 'node:http'
import { setTimeout } from 'node:timers/promises'
import { expect, onTestFinished, test } from 'vitest'
import { serveShop } from '@server/serve'
import { eventually, formOf, pictureOf } from '../api/fixtures'
import { Client } from '../support/client'
import { follow } from '../support/follow'
import { upload } from '../support/import-steps'
import { at, crashDatabase, ownCluster, query, setUp, setupTokenOf, startProcesses } from './cluster'

/** Shoppers who keep buying, and who send again, at the next process, whatever got no answer or a 503. */
function keepBuying(servers, shoppers: Client[], product) {
  const state = { answered: [] as string[], setbacks: 0, isOver: false }
  let turn = 0

  async function insist(shopper: Client, send: (client: Client) => Promise<{ status; body }>) {
    for (;;) {
      const answer = await send(at(servers[turn++ % servers.length], shopper)).catch((error) => {
        // A lost connection.
        if (!(error instanceof TypeError)) throw error
      })
      if (answer && answer.status !== 503) {
        expect(answer.status, JSON.stringify(answer.body)).toBeLessThan(300)
        return answer.body.data
      }
      state.setbacks++
      await setTimeout(20)
    }
  }

  const buying = Promise.all(
    shoppers.map(async (shopper) => {
      while (!state.isOver) {
        const cart = await insist(shopper, (client) => client.post('/cart', { productId: product._id }))
        const key = { 'idempotency-key': randomUUID() }
        state.answered.push((await insist(shopper, (client) => client.checkOut(cart, key)))._id)
      }
    }),
  )
  return {
    state,
    sold(count: number) {
      const goal = state.answered.length + count
      return Promise.race([buying, eventually(() => state.answered.length).toBeGreaterThan(goal)])
    },
    stop() {
      state.isOver = true
      return buying
    },
  }
}

test('killing processes and crashing the database loses no answered order, and doubles none', async () => {
  // A shopper may otherwise have only so many orders waiting.
  const cluster = await ownCluster({ HANOUT_RATE_LIMIT: 'off' })
  const { servers, admins } = await startProcesses(cluster, 3)
  const [admin, other] = admins
  const product = await admin.addProduct({ quantity: 100_000 })
  const shoppers = await Promise.all([...servers, ...servers].map(({ url }) => new Client(url).signUp()))
  const job = await upload(admin, 'sku,title,price\nA1,Lamp,10')
  const stream = await follow(other)
  const sales = keepBuying(servers, shoppers, product)
  onTestFinished(() => void sales.stop())

  for (let round = 0; round < 2; round++) {
    await sales.sold(10)
    await servers[2].end('SIGKILL')
    await sales.sold(10)
    servers[2] = await cluster.start()

    const { setbacks } = sales.state
    await crashDatabase()
    await sales.sold(10)
    expect(sales.state.setbacks, 'the crash was felt').toBeGreaterThan(setbacks)
  }
  await sales.stop()

  const stored = await query(cluster.databaseUrl, 'select id, number from orders order by number')
  expect(stored.map(({ id }) => String(id)).sort()).toEqual(sales.state.answered.toSorted())
  expect(Number(stored.at(-1).number)).toBe(1000 + stored.length)
  expect(await cluster.problems()).toEqual([])

  // The processes that lived through it still hear and reach each other.
  await admin.addProduct({ title: 'Afterwards' })
  await eventually(() => stream.changes().at(-1).activity?.records[0].label).toBe('Afterwards')
  expect(await other.read(job.path)).toMatchObject({ fileName: 'products.csv' })
})

test('what a killed process held is let go: its set-up link, its import and the keeping of backups', async () => {
  const cluster = await ownCluster()
  const [first, second, third] = [await cluster.start(), await cluster.start(), await cluster.start()]
  await third.end('SIGKILL')
  expect((await setUp(second, setupTokenOf(third))).status).toBe(403)
  const { body } = await setUp(second, setupTokenOf(first))
  const admin = new Client(second.url, body.token)

  const job = await upload(at(first, admin), 'sku,title,price\nA1,Lamp,10')
  expect((await admin.read('/backups')).folder).toContain(first.dataDir)
  await admin.must('PUT', '/backups/plan', { keep: 4 })

  // Frozen first, so that it dies with a question open.
  process.kill(first.pid, 'SIGSTOP')
  const asking = admin.get(job.path)
  await eventually(() => query(cluster.databaseUrl, 'select from "processCalls"')).toHaveLength(1)
  await first.end('SIGKILL')
  expect((await asking).body.code).toBe('busy')
  expect((await admin.get(job.path)).status).toBe(404)
  expect(await admin.read('/backups')).toMatchObject({
    folder: expect.stringContaining(second.dataDir),
    keep: 4,
  })
})

test('the daily backup is made once', async () => {
  const cluster = await ownCluster()
  const bugs = []
  // In this process, since the command line waits five minutes before its first.
  const backupTiming = { firstAfterMs: 0, lookEveryMs: 20, retryAfterMs: 0 }
  const options = { port: 0, host: '127.0.0.1', log: { error: (...cause) => bugs.push(cause) }, backupTiming }
  const shops = [await cluster.open(), await cluster.open(), await cluster.open()]
  const servers = await Promise.all(shops.map((shop) => serveShop(shop, options)))
  for (const server of servers) cluster.atEnd(() => server.close())
  const { body } = await setUp(servers[0], servers[1].setupToken)

  for (const { url } of servers) {
    const admin = new Client(url, body.token)
    await eventually(() => admin.read('/backups')).toMatchObject({
      progress: null,
      files: [{ kind: 'daily' }],
    })
  }
  expect(shops.filter(({ dataDir }) => readdirSync(dataDir).includes('backups'))).toHaveLength(1)
  expect(bugs).toEqual([])
})

test('without its photo storage a shop goes on selling, saves no half product, and says why', async () => {
  const cluster = await ownCluster()
  const failing = createServer((request) => request.socket.destroy())
  await once(failing.listen(0, '127.0.0.1'), 'listening')
  cluster.atEnd(() => failing.close())
  const endpoint = `http://127.0.0.1:${failing.address().port}`

  const [sound, cutOff] = await Promise.all([
    cluster.start(),
    cluster.start({ HANOUT_S3_ENDPOINT: endpoint }),
  ])
  const admin = new Client(cutOff.url, (await setUp(sound, setupTokenOf(sound))).body.token)
  await eventually(cutOff.log).toContain(`at ${endpoint} cannot be reached`)

  const form = formOf({ title: 'Lantern', price: 80, quantity: 5, imageCover: await pictureOf('teal') })
  const refused = await admin.post('/products', form)
  expect([refused.status, refused.body.code]).toEqual([503, 'photos-unreachable'])
  expect(refused.body.message).not.toContain(endpoint)
  expect(await admin.read('/products')).toEqual([])

  const product = await at(sound, admin).create('/products', form)
  const picture = await fetch(`${cutOff.url}/products/${product.imageCover.split('/').at(-1)}`)
  expect([picture.status, picture.headers.get('cache-control')]).toEqual([503, null])
  await (await new Client(cutOff.url).signUp()).buy(product)

  // Photos that are out of reach must not be taken for lost, or the backup would go without them.
  const folder = cluster.newFolder()
  const faults = [
    [{ HANOUT_S3_BUCKET: 'no-such-bucket' }, /NoSuchBucket\. Create the bucket/],
    [
      { HANOUT_S3_SECRET_ACCESS_KEY: 'wrong-secret' },
      /SignatureDoesNotMatch\. Check HANOUT_S3_ACCESS_KEY_ID/,
    ],
    [{ HANOUT_S3_ACCESS_KEY_ID: '' }, /Photos in S3 also need HANOUT_S3_ACCESS_KEY_ID/],
  ]
  for (const [changes, reason] of faults) {
    const { code, stderr } = await cluster.hanout(['backup', `${folder}/shop.hanout`], changes)
    expect([code, stderr, readdirSync(folder)]).toEqual([1, expect.stringMatching(reason), []])
    expect(stderr).not.toContain('wrong-secret')
  }
})
