/** Times price changes through HTTP, history included, and checks what they stored. */
import assert from 'node:assert/strict'
import type { WireBulkPreview } from '@shared/contract/bulk-actions'
import type { WireProduct } from '@shared/contract/catalog'
import type { WireBulkAnswer, WireList } from '@shared/contract/common'
import { toCentimes, toDirhams } from '@shared/money'
import { Client } from './client'
import type { BenchShop } from './shop'
import { median, timed } from './timing'
import { longestLock } from './write-lock'

const changedRows = 1000
const repeats = 3
/** In centimes. */
export const priceRise = 10

export async function firstPrices(admin: Client): Promise<{ id: string; price: number }[]> {
  const pages = [1, 2].map((page) =>
    admin.get<WireList<WireProduct>>(`/products?sort=createdAt&limit=${changedRows / 2}&page=${page}`),
  )
  return (await Promise.all(pages)).flatMap(({ data }) => data.map(({ id, price }) => ({ id, price })))
}

/** As the peer is measured: one call that names each row and its new price, after a warm-up of 50 rows. */
export async function timeNamedRows(admin: Client, onRaised?: (count: number) => void): Promise<number> {
  async function raise(count: number): Promise<number> {
    const changes = (await firstPrices(admin)).slice(0, count).map(({ id, price }) => ({
      id,
      set: { price: toDirhams(toCentimes(price) + priceRise) },
      was: { price },
    }))
    const [ms] = await timed(() => admin.post('/products/bulk', { changes }))
    const expected = changes.map(({ id, set }) => ({ id, ...set }))
    assert.deepEqual((await firstPrices(admin)).slice(0, count), expected)
    onRaised?.(count)
    return ms
  }

  await raise(50)
  const times: number[] = []
  while (times.length < repeats) times.push(await raise(changedRows))
  return median(times)
}

async function timeWholeShop(admin: Client, dataDir: string) {
  const before = await firstPrices(admin)
  const rise = { selection: { filter: '' }, action: 'price', by: 'percent', value: 5, ending: '.90' }
  const [previewMs, preview] = await timed(() =>
    admin.post<{ data: WireBulkPreview }>('/products/selection/preview', rise),
  )
  const { token: previewed, counts } = preview.data
  const applying = timed(() => admin.post<WireBulkAnswer>('/products/selection', { ...rise, previewed }))
  const applyLockMs = await longestLock(dataDir, applying)
  const [applyMs, applied] = await applying
  assert.equal(applied.data.changed, counts.changed)
  const undoing = timed(() => admin.post(`/activity/${applied.data.activity}/undo`, {}))
  const undoLockMs = await longestLock(dataDir, undoing)
  const [undoMs] = await undoing
  assert.deepEqual(await firstPrices(admin), before)
  return { previewMs, applyMs, applyLockMs, undoMs, undoLockMs }
}

export async function reportPrices(shop: BenchShop): Promise<void> {
  const admin = await Client.signIn(shop)
  const times = { thousandRowsMs: await timeNamedRows(admin), ...(await timeWholeShop(admin, shop.dataDir)) }
  console.log(`A change of ${changedRows} named prices; then of every price, previewed and undone`)
  console.table([Object.fromEntries(Object.entries(times).map(([name, ms]) => [name, Math.round(ms)]))])
}
