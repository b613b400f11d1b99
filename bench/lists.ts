/** Times every sort, filter and search that the grids and the storefront offer, through HTTP. */
import { addDays, shopDay } from '@shared/calendar'
import type { WireList } from '@shared/contract/common'
import { Client } from './client'
import type { BenchShop } from './shop'
import { median, percentile, rounded, timed } from './timing'

interface Group {
  name: string
  paths: string[]
  /** A filter or a search together with a sort. */
  isCombined?: boolean
  asVisitor?: boolean
}

interface Sample {
  request: string
  ms: number
}

const pageSize = 50
const repeats = 3

const bothWays = (fields: string[]): string[] =>
  fields.flatMap((field) => [`sort=${field}`, `sort=-${field}`])
const searches = (words: string[]): string[] => words.map((word) => `keyword=${encodeURIComponent(word)}`)
const everyPair = (left: string[], right: string[]): string[] =>
  left.flatMap((a) => right.map((b) => `${a}&${b}`))
const on = (list: string, queries: string[]): string[] => queries.map((query) => `/${list}?${query}`)

function groupsOf(category: string, brand: string, subCategory: string): Group[] {
  const productFilters = [
    `category=${category}`,
    `brand=${brand}`,
    `subCategories=${subCategory}`,
    'status=active',
    'status=draft',
    'quantity[lte]=0',
    'price[gte]=100&price[lte]=2000',
  ]
  const orderFilters = [
    'status=new',
    'status=delivered',
    'isPaid=true',
    'isPaid=false',
    'paymentMethodType=cash',
    `createdAt[gte]=${addDays(shopDay(new Date()), -30)}`,
  ]
  const productSorts = [
    'title',
    'sku',
    'price',
    'quantity',
    'sold',
    'ratingsAverage',
    'status',
    'createdAt',
    'updatedAt',
  ]
  const orderSorts = ['number', 'customer', 'city', 'totalOrderPrice', 'status', 'createdAt']
  // Rare words, common ones, and the first letters typed, which match nearly every row.
  const productSearches = searches([
    'tagine',
    'oud',
    'théière inox',
    'عطر',
    '611',
    'nothing-like-it',
    'with',
    'hp',
    'a',
    'an',
  ])
  const orderSearches = searches([
    '#1234',
    'casablanca',
    'fatima',
    'el amrani',
    '0612',
    '+212 6',
    'example',
    'a',
  ])

  return [
    { name: 'products: sorts', paths: on('products', bothWays(productSorts)) },
    { name: 'products: filters', paths: on('products', productFilters) },
    { name: 'products: searches', paths: on('products', productSearches) },
    {
      name: 'products: filter and sort',
      isCombined: true,
      paths: on('products', everyPair(productFilters, ['sort=title', 'sort=-price'])),
    },
    {
      name: 'products: search and sort',
      isCombined: true,
      paths: on('products', everyPair(productSearches, ['sort=title'])),
    },
    { name: 'orders: sorts', paths: on('orders', bothWays(orderSorts)) },
    { name: 'orders: filters', paths: on('orders', orderFilters) },
    { name: 'orders: searches', paths: on('orders', orderSearches) },
    {
      name: 'orders: filter and sort',
      isCombined: true,
      paths: on('orders', everyPair(orderFilters, ['sort=customer', 'sort=-totalOrderPrice'])),
    },
    {
      name: 'orders: search and sort',
      isCombined: true,
      paths: on('orders', everyPair(orderSearches, ['sort=customer'])),
    },
    { name: 'taxonomy and coupons', paths: ['/categories?', '/brand?', '/subCategories?', '/coupon?'] },
    {
      name: 'storefront',
      isCombined: true,
      asVisitor: true,
      paths: on(
        'products',
        everyPair(['', `category=${category}`, 'keyword=oud'], ['sort=', 'sort=price', 'sort=-sold']),
      ),
    },
  ]
}

async function measure(admin: Client, reader: Client, paths: string[]): Promise<Sample[]> {
  const samples: Sample[] = []
  for (const path of paths) {
    const last = Math.max(1, Math.ceil((await reader.get<WireList<object>>(path)).total / pageSize))
    for (const page of new Set([1, Math.ceil(last / 2), last])) {
      const request = `${path}&limit=${pageSize}&page=${page}`
      for (let repeat = 0; repeat < repeats; repeat++) {
        // A write empties SQLite's page cache, as it keeps doing in a busy shop.
        await (await admin.send('PUT', '/users/updateMe', { name: `Bench ${repeat}` })).json()
        const [ms] = await timed(() => reader.get(request))
        samples.push({ request, ms })
      }
    }
  }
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
    slowestRequest: slowest.request,
  }
}

export async function reportLists(shop: BenchShop): Promise<void> {
  const admin = await Client.signIn(shop)
  const visitor = new Client(shop.url)
  const firstOf = async (path: string): Promise<string> =>
    (await admin.get<WireList<{ _id: string }>>(path)).data[0]?._id ?? ''
  const groups = groupsOf(
    await firstOf('/categories'),
    await firstOf('/brand'),
    await firstOf('/subCategories'),
  )

  const table: Record<string, object> = {}
  const single: Sample[] = []
  const combined: Sample[] = []
  for (const { name, paths, isCombined, asVisitor } of groups) {
    const samples = await measure(admin, asVisitor ? visitor : admin, paths)
    table[name] = summaryOf(samples)
    const all = isCombined ? combined : single
    all.push(...samples)
  }
  console.log('Lists, in milliseconds')
  console.table({ ...table, 'all single': summaryOf(single), 'all combined': summaryOf(combined) })
}
