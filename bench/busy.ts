/** The storefront while the office imports, exports and backs up: a visitor browses and shoppers buy throughout. */
import assert from 'node:assert/strict'
import { setTimeout } from 'node:timers/promises'
import type { BackupsOverview } from '@shared/contract/backups'
import type { WireProduct } from '@shared/contract/catalog'
import type { WireList } from '@shared/contract/common'
import { catalogueOf, toCsv } from './catalogue'
import { Client } from './client'
import { importCsv } from './import-steps'
import { type BenchShop, inNewFolder, serveDemo } from './shop'
import { buy, signUpShoppers } from './shoppers'
import { percentile, rounded, timed } from './timing'

const demoRows = 10_000
const importedRows = 100_000
/** They take turns, since each may have only so many unconfirmed orders. */
const shopperCount = 20
const readPauseMs = 20
const checkoutPauseMs = 200
const pollMs = 100
const quietMs = 3000

interface Storefront {
  read(turn: number): Promise<unknown>
  checkOut(turn: number): Promise<unknown>
}

async function openStorefront({ url }: BenchShop): Promise<Storefront> {
  const visitor = new Client(url)
  const shoppers = await signUpShoppers(url, shopperCount)
  const { data: stocked } = await visitor.get<WireList<WireProduct>>('/products?sort=-quantity&limit=100')
  const [first] = stocked
  assert(first)
  const paths = [
    '/products?limit=24',
    '/products?limit=24&sort=-sold',
    `/products?limit=24&sort=price&category=${first.category?._id}`,
    '/products?limit=24&keyword=oud',
    `/products/${first.id}`,
    '/categories',
  ]
  return {
    read: (turn) => visitor.get(paths[turn % paths.length] ?? ''),
    checkOut(turn) {
      const { id, colors } = stocked[turn % stocked.length] ?? first
      const shopper = shoppers[turn % shopperCount]
      assert(shopper)
      return buy(shopper, id, colors[0])
    },
  }
}

/** Calls on until `work` ends. A call that fails ends the benchmark. */
async function timesDuring(
  work: Promise<unknown>,
  pauseMs: number,
  call: (turn: number) => Promise<unknown>,
) {
  const ended = work.then(() => true)
  const times: number[] = []
  do {
    const [ms] = await timed(() => call(times.length))
    times.push(ms)
  } while (!(await Promise.race([ended, setTimeout(pauseMs, false)])))
  return times
}

async function measureDuring(storefront: Storefront, job: () => Promise<unknown>) {
  const work = timed(job)
  const [[jobMs], reads, checkouts] = await Promise.all([
    work,
    timesDuring(work, readPauseMs, (turn) => storefront.read(turn)),
    timesDuring(work, checkoutPauseMs, (turn) => storefront.checkOut(turn)),
  ])
  return {
    jobMs: Math.round(jobMs),
    reads: reads.length,
    readP95Ms: rounded(percentile(reads, 0.95)),
    slowestReadMs: rounded(Math.max(...reads)),
    checkouts: checkouts.length,
    slowestCheckoutMs: Math.round(Math.max(...checkouts)),
  }
}

async function exportProducts(admin: Client): Promise<void> {
  const csv = await (await admin.send('GET', '/products/export?keyword=sku-')).text()
  assert.equal(csv.trimEnd().split('\n').length, 1 + importedRows)
}

async function backUp(admin: Client): Promise<void> {
  let answer = await admin.post<{ data: BackupsOverview }>('/backups', {})
  while (answer.data.progress !== null) {
    await setTimeout(pollMs)
    answer = await admin.get('/backups')
  }
  assert.equal(answer.data.failure, null)
}

async function reportOn(shop: BenchShop): Promise<void> {
  const admin = await Client.signIn(shop)
  const storefront = await openStorefront(shop)
  const csv = toCsv(catalogueOf(importedRows))
  const during = (job: () => Promise<unknown>) => measureDuring(storefront, job)

  const table = {
    Nothing: await during(() => setTimeout(quietMs)),
    Import: await during(async () => assert.equal(await importCsv(admin, csv), importedRows)),
    Export: await during(() => exportProducts(admin)),
    Backup: await during(() => backUp(admin)),
  }
  console.log(`The storefront during a job of ${importedRows} rows. No read or checkout failed`)
  console.table(table)
}

/** On a shop of its own, since the import stays in it. */
export const reportBusy = (): Promise<void> =>
  inNewFolder(async (dataDir) => {
    const shop = await serveDemo(dataDir, demoRows)
    await reportOn(shop).finally(() => shop.stop())
  })
