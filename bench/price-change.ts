/** Times price changes through HTTP, history included, and checks what they stored. */
import assert from 'node:assert/strict'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { AxiosInstance } from 'axios'
import type { WireBulkPreview } from '@shared/contract/bulk-actions'
import type { WireProduct } from '@shared/contract/catalog'
import type { WireBulkAnswer, WireList } from '@shared/contract/common'
import { toCentimes, toDirhams } from '@shared/money'
import { peerFigures, peerRows } from './peer'
import { type BenchShop, serveDemo, signIn } from './shop'

const changedRows = 1000
const repeats = 3

async function timed<Result>(work: () => Promise<{ data: Result }>): Promise<[number, Result]> {
  const start = performance.now()
  const { data } = await work()
  return [Math.round(performance.now() - start), data]
}

async function firstPrices(http: AxiosInstance): Promise<{ id: string; price: number }[]> {
  const pages = [1, 2].map((page) =>
    http.get<WireList<WireProduct>>(`/products?sort=createdAt&limit=${changedRows / 2}&page=${page}`),
  )
  return (await Promise.all(pages)).flatMap(({ data }) => data.data.map(({ id, price }) => ({ id, price })))
}

/** As the peer is measured: one call that names each row and its new price, after a warm-up of 50 rows. */
async function timeNamedRows(http: AxiosInstance): Promise<number> {
  async function raise(count: number): Promise<number> {
    const changes = (await firstPrices(http)).slice(0, count).map(({ id, price }) => ({
      id,
      set: { price: toDirhams(toCentimes(price) + 10) },
      was: { price },
    }))
    const [ms] = await timed(() => http.post('/products/bulk', { changes }))
    const expected = changes.map(({ id, set }) => ({ id, ...set }))
    assert.deepEqual((await firstPrices(http)).slice(0, count), expected)
    return ms
  }

  await raise(50)
  const times: number[] = []
  while (times.length < repeats) times.push(await raise(changedRows))
  return times.sort((a, b) => a - b)[Math.floor(repeats / 2)] ?? NaN
}

async function timeWholeShop(http: AxiosInstance) {
  const before = await firstPrices(http)
  const rise = { selection: { filter: '' }, action: 'price', by: 'percent', value: 5, ending: '.90' }
  const [previewMs, preview] = await timed(() =>
    http.post<{ data: WireBulkPreview }>('/products/selection/preview', rise),
  )
  const { token: previewed, counts } = preview.data
  const [applyMs, applied] = await timed(() =>
    http.post<WireBulkAnswer>('/products/selection', { ...rise, previewed }),
  )
  assert.equal(applied.data.changed, counts.changed)
  const [undoMs] = await timed(() => http.post(`/activity/${applied.data.activity}/undo`, {}))
  assert.deepEqual(await firstPrices(http), before)
  return { previewMs, applyMs, undoMs }
}

async function measure(shop: BenchShop) {
  const http = await signIn(shop)
  return { thousandRowsMs: await timeNamedRows(http), ...(await timeWholeShop(http)) }
}

async function measureAtPeerSize() {
  const dataDir = mkdtempSync(join(tmpdir(), 'hanout-bench-'))
  const shop = await serveDemo(dataDir, peerRows)
  try {
    return await measure(shop)
  } finally {
    await shop.stop()
    rmSync(dataDir, { recursive: true })
  }
}

export async function reportPrices(shop: BenchShop): Promise<void> {
  const peer = await peerFigures()
  const alike = await measureAtPeerSize()
  console.log(`A change of ${changedRows} named prices; then of every price, previewed and undone`)
  console.table({ [`${peerRows} products`]: alike, 'the bench shop': await measure(shop) })
  if (!peer) return
  const { medianMs, variants } = peer.bulkPriceChange
  const ratio = (medianMs / alike.thousandRowsMs).toFixed(0)
  console.log(
    `Vendure ${peer.versions.vendure} takes ${medianMs} ms for ${variants} prices: ${ratio} times as long`,
  )
}
