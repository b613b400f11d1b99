/** Times every sort, filter and search that the grids and the storefront offer, through HTTP. */
import axios from 'axios'
import { addDays, shopDay } from '@shared/calendar'
import type { WireList } from '@shared/contract/common'
import { apiPrefix } from '@shared/transport'
import type { BenchShop } from './shop'

export interface ListTimes {
  group: string
  requests: number
  /** Of the requests' own medians, in milliseconds. */
  median: number
  slowest: number
  slowestRequest: string
}

interface Group {
  name: string
  paths: string[]
  asVisitor?: boolean
}

const pageSize = 50
const repeats = 3

const median = (times: number[]): number =>
  times.toSorted((a, b) => a - b)[Math.floor(times.length / 2)] ?? NaN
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
      paths: on('products', everyPair(productFilters, ['sort=title', 'sort=-price'])),
    },
    { name: 'products: search and sort', paths: on('products', everyPair(productSearches, ['sort=title'])) },
    { name: 'orders: sorts', paths: on('orders', bothWays(orderSorts)) },
    { name: 'orders: filters', paths: on('orders', orderFilters) },
    { name: 'orders: searches', paths: on('orders', orderSearches) },
    {
      name: 'orders: filter and sort',
      paths: on('orders', everyPair(orderFilters, ['sort=customer', 'sort=-totalOrderPrice'])),
    },
    { name: 'taxonomy and coupons', paths: ['/categories?', '/brand?', '/subCategories?', '/coupon?'] },
    {
      name: 'storefront',
      asVisitor: true,
      paths: on(
        'products',
        everyPair(['', `category=${category}`, 'keyword=oud'], ['sort=', 'sort=price', 'sort=-sold']),
      ),
    },
  ]
}

export async function measureLists({ url, email, password }: BenchShop): Promise<ListTimes[]> {
  const visitor = axios.create({ baseURL: url + apiPrefix, proxy: false })
  const { token } = (await visitor.post<{ token: string }>('/auth/login', { email, password })).data
  const admin = visitor.create({ headers: { authorization: `Bearer ${token}` } })

  async function get(path: string, asVisitor = false): Promise<WireList<{ _id: string }>> {
    const client = asVisitor ? visitor : admin
    return (await client.get<WireList<{ _id: string }>>(path)).data
  }

  async function time(path: string, asVisitor?: boolean): Promise<number> {
    const times: number[] = []
    for (let repeat = 0; repeat < repeats; repeat++) {
      // A write empties SQLite's page cache, as it keeps doing in a busy shop.
      await admin.put('/users/updateMe', { name: `Bench ${repeat}` })
      const start = performance.now()
      await get(path, asVisitor)
      times.push(performance.now() - start)
    }
    return median(times)
  }

  async function measure({ name, paths, asVisitor }: Group): Promise<ListTimes> {
    const timed: { request: string; ms: number }[] = []
    for (const path of paths) {
      const last = Math.max(1, Math.ceil((await get(path, asVisitor)).total / pageSize))
      for (const page of new Set([1, Math.ceil(last / 2), last])) {
        const request = `${path}&limit=${pageSize}&page=${page}`
        timed.push({ request, ms: await time(request, asVisitor) })
      }
    }
    const slowest = timed.reduce((a, b) => (b.ms > a.ms ? b : a))
    const all = timed.map(({ ms }) => ms)
    return {
      group: name,
      requests: all.length,
      median: median(all),
      slowest: slowest.ms,
      slowestRequest: slowest.request,
    }
  }

  const firstOf = async (path: string): Promise<string> => (await get(path)).data[0]?._id ?? ''
  const groups = groupsOf(
    await firstOf('/categories'),
    await firstOf('/brand'),
    await firstOf('/subCategories'),
  )
  const results: ListTimes[] = []
  for (const group of groups) results.push(await measure(group))
  return results
}
