/** Times every sort, filter and search that the grids and the storefront offer, through HTTP. */
import type { WireList } from '@shared/contract/common'
import { Client } from '../client'
import type { BenchShop } from '../shop'
import { median, percentile, rounded, timed } from '../timing'
import { type Grid, gridsOf } from './grids'

export interface Group {
  name: string
  paths: string[]
  /** Several filters, or a filter or a search under another sort. */
  isCombined?: boolean
  asVisitor?: boolean
}

interface Sample {
  request: string
  ms: number
}

const pageSize = 50

const searches = (words: string[]): string[] => words.map((word) => `keyword=${encodeURIComponent(word)}`)
const on = (path: string, queries: string[]): string[] => queries.map((query) => `${path}?${query}`)

function groupsOfGrid(name: string, { path, sorts, filters, keywords, combinations = [] }: Grid): Group[] {
  const [usualSort, otherSort] = sorts
  const asOpened = (queries: string[]) =>
    on(
      path,
      queries.map((query) => `${query}&sort=-${usualSort}`),
    )
  const narrowings = [...filters, ...searches(keywords)]
  const resorted = otherSort ? narrowings.map((query) => `${query}&sort=${otherSort}`) : []
  return [
    {
      name: `${name}: sorts`,
      paths: on(
        path,
        sorts.flatMap((field) => [`sort=${field}`, `sort=-${field}`]),
      ),
    },
    { name: `${name}: filters`, paths: asOpened(filters) },
    { name: `${name}: searches`, paths: asOpened(searches(keywords)) },
    { name: `${name}: combined`, paths: on(path, [...resorted, ...combinations]), isCombined: true },
  ]
}

export async function groupsOf(admin: Client): Promise<Group[]> {
  const grids = await gridsOf(admin)
  const { filters = [], keywords = [] } = grids.orders ?? {}
  const besideTabs = ['', ...filters.filter((filter) => !filter.startsWith('status='))]
  const shelves = ['', grids.products?.filters[0], 'keyword=oud']
  const shelfQueries = shelves.flatMap((shelf) =>
    ['', 'price', '-sold'].map((sort) => `${shelf}&sort=${sort}`),
  )
  return [
    ...Object.entries(grids).flatMap(([name, grid]) => groupsOfGrid(name, grid)),
    { name: 'order tabs: filters', paths: on('/orders/counts', besideTabs) },
    { name: 'order tabs: searches', paths: on('/orders/counts', searches(keywords)) },
    { name: 'low stock', paths: ['/stock/low?'] },
    { name: 'storefront', paths: on('/products', shelfQueries), isCombined: true, asVisitor: true },
  ].filter(({ paths }) => paths.length > 0)
}

/** The first, the middle and the last page, each asked for once. */
async function measure(admin: Client, reader: Client, path: string): Promise<Sample[]> {
  const samples: Sample[] = []
  async function timePage(page: number): Promise<Partial<WireList<object>>> {
    const request = `${path}&limit=${pageSize}&page=${page}`
    // A write empties SQLite's page cache, as it keeps doing in a busy shop.
    await (await admin.send('PUT', '/users/updateMe', { name: `Bench ${samples.length}` })).json()
    const [ms, list] = await timed(() => reader.get<Partial<WireList<object>>>(request))
    samples.push({ request, ms })
    return list
  }

  const pages = (await timePage(1)).paginationResult?.numberOfPages ?? 1
  for (const page of new Set([Math.ceil(pages / 2), pages])) if (page > 1) await timePage(page)
  return samples
}

function summaryOf(samples: Sample[]) {
  const times = samples.map(({ ms }) => ms)
  const slowest = samples.reduce((a, b) => (b.ms > a.ms ? b : a))
  return {
    calls: times.length,
    median: rounded(median(times)),
    p95: rounded(percentile(times, 0.95)),
    slowest: rounded(slowest.ms),
    slowestRequest: slowest.request.replace(`&limit=${pageSize}`, ''),
  }
}

export async function reportLists(shop: BenchShop): Promise<void> {
  const admin = await Client.signIn(shop)
  const visitor = new Client(shop.url)

  const table: Record<string, object> = {}
  const single: Sample[] = []
  const combined: Sample[] = []
  for (const { name, paths, isCombined, asVisitor } of await groupsOf(admin)) {
    const samples: Sample[] = []
    for (const path of paths) samples.push(...(await measure(admin, asVisitor ? visitor : admin, path)))
    table[name] = summaryOf(samples)
    const all = isCombined ? combined : single
    all.push(...samples)
  }
  const { total } = await admin.get<WireList<object>>('/products?limit=1')
  console.log(`Lists in a shop of ${total} products, in milliseconds`)
  console.table({ ...table, 'all single': summaryOf(single), 'all combined': summaryOf(combined) })
}
