/** Takes Hanout through the peer's phases, in the peer's order. */
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import type { WireList } from '@shared/contract/common'
import { catalogueOf, type MadeProduct, toCsv } from '../catalogue'
import { Client } from '../client'
import { importCsv } from '../import-steps'
import { type BenchShop, inNewFolder, serveShop } from '../shop'
import { median, timed } from '../timing'
import { timeReads } from './reads'
import { type Figures, sizes } from './vendure'
import { timeCheckouts, timePriceChange } from './writes'

const starts = 3
const imports = 5

const residentMiB = (pid: number): number =>
  Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)], { encoding: 'utf8' })) / 1024

/** Once, on a server that has just started. */
async function timeImport(admin: Client, products: MadeProduct[]): Promise<number> {
  const csv = toCsv(products)
  const [ms, created] = await timed(() => importCsv(admin, csv))
  assert.equal(created, products.length)
  assert.equal((await admin.get<WireList<object>>('/products?keyword=sku&limit=1')).total, products.length)
  return ms
}

async function timeStarts(shop: BenchShop): Promise<number> {
  const times: number[] = []
  while (times.length < starts) {
    await shop.stop()
    const [ms] = await timed(async () => {
      await shop.start()
      await new Client(shop.url).get('/categories?limit=1')
    })
    times.push(ms)
  }
  return median(times)
}

async function measure(shop: BenchShop): Promise<Figures> {
  const products = catalogueOf(sizes.products)
  const admin = await Client.signIn(shop)
  const importMs = await timeImport(admin, products)
  const { placed, checkoutsPerSecond } = await timeCheckouts(shop.url, admin, products)
  const priceChangeMs = await timePriceChange(admin, products)
  const startMs = await timeStarts(shop)
  const reads = await timeReads(await Client.signIn(shop), products, placed)
  return {
    ...reads,
    importMs,
    checkoutsPerSecond,
    priceChangeMs,
    startMs,
    residentMiB: residentMiB(shop.pid),
  }
}

const inNewShop = <Result>(work: (shop: BenchShop) => Promise<Result>): Promise<Result> =>
  inNewFolder(async (dataDir) => {
    const shop = await serveShop(dataDir)
    return work(shop).finally(() => shop.stop())
  })

export async function measureHanout(): Promise<Figures> {
  const figures = await inNewShop(measure)
  // One second is too short a sample beside the peer's minute. Each import is as cold as the first.
  const importTimes = [figures.importMs]
  while (importTimes.length < imports) {
    importTimes.push(
      await inNewShop(async (shop) => timeImport(await Client.signIn(shop), catalogueOf(sizes.products))),
    )
  }
  return { ...figures, importMs: median(importTimes) }
}
