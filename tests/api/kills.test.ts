/** Kills the built server while it sells, imports and stores pictures. `KILLS` and `SEED` make a longer or another run. */
import { randomUUID } from 'node:crypto'
import { rmSync } from 'node:fs'
import { setTimeout } from 'node:timers/promises'
import fc from 'fast-check'
import { expect, onTestFinished, test } from 'vitest'
import { checkShop } from '@server/check/check-shop'
import { openShop } from '@server/shop'
import { Client } from '../support/client'
import { upload } from '../support/import-steps'
import { adminEmail, newShopFolder } from '../support/served-shop'
import { startServer } from '../support/server-process'
import { placeOf } from '../support/test-database'
import { formOf, pictureOf } from './fixtures'

// Two shoppers order far more than anyone may leave unconfirmed.
const withoutLimits = { HANOUT_RATE_LIMIT: 'off' }

const kills = Number(process.env.KILLS ?? 6)
const seed = Number(process.env.SEED ?? 1)
/** Then a new shop, so that checking it stays quick. */
const killsPerShop = 10
const stock = 100_000
/** Enough for the import to drop its indexes and build them again. */
const repricedRows = 1000
const addedRows = 20

/** The kill comes up to this long after the first checkout or upload, or after an import's transaction begins. */
const windowsMs = { checkout: 150, import: 80, upload: 300 }
const aims = Object.keys(windowsMs)
const moments = fc
  .sample(fc.noBias(fc.integer({ min: 0, max: 100 })), { seed, numRuns: kills })
  .map((percent, index) => {
    const aim = aims[index % aims.length]
    return { aim, delayMs: (windowsMs[aim] * percent) / 100 }
  })

/** What the server has answered, and what it had been asked when it died. */
class Ledger {
  orders = new Map<string, number>()
  pictured = new Map<string, string>()
  unanswered = new Map<string, { cart; key: string }>()
  importsAsked = 0
  importsAnswered = new Set<number>()
  picturesMade = 0
}

async function checkOut(shopper: Client, ledger: Ledger) {
  const { cart, key } = ledger.unanswered.get(shopper.token)
  const { status, body } = await shopper.checkOut(cart, { 'idempotency-key': key })
  expect(status, JSON.stringify(body)).toBe(201)
  ledger.unanswered.delete(shopper.token)
  ledger.orders.set(body.data._id, body.data.totalOrderPrice)
}

async function buy(shopper: Client, product, ledger: Ledger) {
  await shopper.delete('/cart')
  ledger.unanswered.set(shopper.token, { cart: await shopper.addToCart(product), key: randomUUID() })
  await checkOut(shopper, ledger)
}

async function addPicturedProduct(admin: Client, ledger: Ledger) {
  const made = ++ledger.picturesMade
  const imageCover = await pictureOf(
    `rgb(${(made % 16) * 16}, ${((made >> 4) % 16) * 16}, ${(made >> 8) * 16})`,
  )
  const product = await admin.create('/products', formOf({ title: 'Pictured', price: '10', imageCover }))
  ledger.pictured.set(product._id, product.imageCover)
}

/** Import number n sets every repriced row to n dirhams, and adds rows of its own. */
async function runImport(admin: Client, ledger: Ledger, onWriting: () => void) {
  const price = ++ledger.importsAsked
  const rows = (count: number, prefix: string) =>
    Array.from({ length: count }, (_, row) => `${prefix}-${row},Item ${price} ${row},${price},${price}`)
  const lines = ['SKU,Title,Price,Quantity', ...rows(repricedRows, 'ALL'), ...rows(addedRows, `NEW${price}`)]
  const job = await upload(admin, lines.join('\n'))
  const { dryRun } = await job.check()
  let state = await admin.create(`${job.path}/run`, { plan: dryRun.plan })
  while (state.progress) {
    if (state.progress.stage === 'writing') onWriting()
    await setTimeout(5)
    state = await admin.read(job.path)
  }
  expect(state.stopped).toBeUndefined()
  ledger.importsAnswered.add(price)
  onWriting()
}

async function expectWholeImports(db, ledger: Ledger) {
  const products = await db.selectFrom('products').select(['sku', 'priceCentimes', 'quantity']).execute()
  const named = (prefix: string) => products.filter(({ sku }) => sku?.startsWith(`${prefix}-`))
  const made: number[] = []
  for (let price = 1; price <= ledger.importsAsked; price++) {
    const added = named(`NEW${price}`).length
    expect(ledger.importsAnswered.has(price) ? [addedRows] : [0, addedRows]).toContain(added)
    if (added > 0) made.push(price)
  }
  const last = made.at(-1)
  const repriced = named('ALL').map(({ priceCentimes, quantity }) => `${priceCentimes / 100} ${quantity}`)
  expect(repriced).toEqual(last ? Array(repricedRows).fill(`${last} ${last}`) : [])
  const recorded = await db
    .selectFrom('activities')
    .select('id')
    .where('action', '=', 'product.import')
    .execute()
  expect(recorded).toHaveLength(made.length)
}

async function expectNothingLost(dataDir: string, ledger: Ledger) {
  const shop = await openShop(placeOf(dataDir))
  try {
    const db = shop.database.read
    const orders = await db.selectFrom('orders').select(['id', 'totalCentimes']).execute()
    expect(new Map(orders.map(({ id, totalCentimes }) => [id, totalCentimes / 100]))).toEqual(ledger.orders)

    const products = await db
      .selectFrom('products')
      .select(['id', 'pictures'])
      .where('sku', 'is', null)
      .execute()
    const covers = new Map(products.map(({ id, pictures }) => [id, JSON.parse(pictures)[0]]))
    for (const [id, cover] of ledger.pictured) expect(covers.get(id)).toBe(cover)

    await expectWholeImports(db, ledger)
    expect(await checkShop(shop)).toEqual([])
  } finally {
    await shop.close()
  }
}

/** Keeps the server busy, and kills it at the moment. */
async function workUntilKilled(server, { admin, shoppers, product }, ledger: Ledger, { aim, delayMs }) {
  let isKilled = false
  let markUnderWay: () => void
  const underWay = new Promise<void>((resolve) => (markUnderWay = resolve))
  const reached = (work: string) => work === aim && markUnderWay()

  async function repeat(work: string, once: () => Promise<void>) {
    try {
      for (;;) {
        await once()
        reached(work)
      }
    } catch (error) {
      // Only a lost connection, which fetch throws as a TypeError, is the kill's doing.
      if (!isKilled || !(error instanceof TypeError)) throw error
    }
  }

  const sellAndUpload = () =>
    Promise.all([
      ...shoppers.map((shopper) => repeat('checkout', () => buy(shopper, product, ledger))),
      repeat('upload', () => addPicturedProduct(admin, ledger)),
    ])
  const working = Promise.all([
    repeat('import', () => runImport(admin, ledger, () => reached('import'))),
    // An import takes longest to get going, and a shop that grew meanwhile would be slow to check.
    aim === 'import' ? underWay.then(sellAndUpload) : sellAndUpload(),
  ])
  await Promise.race([underWay, working])
  await setTimeout(delayMs)
  isKilled = true
  await server.end('SIGKILL')
  await working
  expect(server.log()).toBe('')
}

for (let first = 0; first < kills; first += killsPerShop) {
  const ofThisShop = moments.slice(first, first + killsPerShop)
  const name = `what was answered survives kills ${first + 1} to ${first + ofThisShop.length} of seed ${seed}`

  test(name, { timeout: 300_000 }, async () => {
    const dataDir = newShopFolder()
    let server = await startServer(dataDir, [], withoutLimits)
    onTestFinished(async () => {
      await server.end()
      rmSync(dataDir, { recursive: true, force: true })
    })
    const visitor = new Client(server.url)
    let admin = await visitor.signIn(adminEmail)
    let shoppers = [await visitor.signUp(), await visitor.signUp()]
    const product = await admin.addProduct({ quantity: stock })
    const ledger = new Ledger()

    for (const moment of ofThisShop) {
      await workUntilKilled(server, { admin, shoppers, product }, ledger, moment)

      server = await startServer(dataDir, [], withoutLimits)
      admin = new Client(server.url, admin.token)
      shoppers = shoppers.map(({ token }) => new Client(server.url, token))
      // A checkout that got no answer is sent again, and must end as one order whether or not it had been saved.
      for (const shopper of shoppers)
        if (ledger.unanswered.has(shopper.token)) await checkOut(shopper, ledger)
      await expectNothingLost(dataDir, ledger)
    }
    expect(await admin.read(`/products/${product._id}`)).toMatchObject({
      quantity: stock - ledger.orders.size,
    })
  })
}
