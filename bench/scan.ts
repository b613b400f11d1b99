/** Times what the warehouse waits for, through HTTP. */
import axios from 'axios'
import type { WireList } from '@shared/contract/common'
import { apiPrefix } from '@shared/transport'
import type { BenchShop } from './shop'

const samples = 20

interface Row {
  _id: string
  number?: number
  barcode?: string
}

export async function reportScans({ url, email, password }: BenchShop): Promise<void> {
  const visitor = axios.create({ baseURL: url + apiPrefix, proxy: false })
  const { token } = (await visitor.post<{ token: string }>('/auth/login', { email, password })).data
  const admin = visitor.create({ headers: { authorization: `Bearer ${token}` } })
  const rowsOf = async (path: string) =>
    (await admin.get<WireList<Row>>(`${path}&limit=${samples}`)).data.data

  const orders = await rowsOf('/orders?sort=-createdAt')
  const products = await rowsOf('/products?sort=-sold')
  const requests = {
    'A slip': orders.map(({ number }) => `/scan?code=H${number}`),
    'A barcode': products.flatMap(({ barcode }) => (barcode ? `/scan?code=${barcode}` : [])),
    'An unknown code, read three ways': orders.map(
      (_, index) => `/scan?code=A${index}&code=Q${index}&code=${index}!`,
    ),
    "A best seller's movements": products.map(({ _id }) => `/products/${_id}/movements?limit=25`),
    'What is running low': orders.map(() => '/stock/low'),
  }

  const results = []
  for (const [name, paths] of Object.entries(requests)) {
    const times: number[] = []
    for (const path of paths) {
      // A write empties SQLite's page cache, as it keeps doing in a busy shop.
      await admin.put('/users/updateMe', { name: `Bench ${times.length}` })
      const start = performance.now()
      await admin.get(path)
      times.push(Math.round((performance.now() - start) * 10) / 10)
    }
    times.sort((a, b) => a - b)
    results.push({ name, median: times[Math.floor(times.length / 2)], slowest: times.at(-1) })
  }
  console.log('The warehouse, in milliseconds')
  console.table(results)
}
