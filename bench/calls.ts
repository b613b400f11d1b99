/** Times the call queue, the home page's figures and the customers' list, through HTTP. */
import axios from 'axios'
import { addDays, shopDay } from '@shared/calendar'
import type { WireCallTurn } from '@shared/contract/calls'
import { newId } from '@shared/ids'
import { apiPrefix, headerNames } from '@shared/transport'
import type { BenchShop } from './shop'

const repeats = 9
const customerQueries = [
  'sort=-lastOrderAt',
  'sort=-refusalRate&page=100',
  'sort=name&keyword=a',
  'keyword=0612',
]

export async function reportCalls({ url, email, password }: BenchShop): Promise<void> {
  const visitor = axios.create({ baseURL: url + apiPrefix, proxy: false })
  const { token } = (await visitor.post<{ token: string }>('/auth/login', { email, password })).data
  const admin = visitor.create({ headers: { authorization: `Bearer ${token}` } })
  const seat = `/calls/${newId()}`
  const times = new Map<string, number[]>()

  async function timed<Result>(name: string, work: () => Promise<Result>): Promise<Result> {
    const start = performance.now()
    const result = await work()
    times.set(name, [...(times.get(name) ?? []), performance.now() - start])
    return result
  }

  const next = async () => (await admin.post<{ data: WireCallTurn }>(`${seat}/next`, {})).data.data.call
  const today = shopDay(new Date())
  const home = (days: number) =>
    Promise.all([
      admin.get('/reports/waiting'),
      admin.get('/stock/low?limit=1'),
      admin.get(`/reports/sales?from=${addDays(today, 1 - days)}&to=${today}`),
    ])

  for (let repeat = 0; repeat < repeats; repeat++) {
    const call = await timed('The next call', next)
    if (!call) throw new Error('No order waits for a call')
    const activity = await timed('Confirming, then the next call', async () => {
      const { headers } = await admin.post(`${seat}/orders/${call.order._id}`, { outcome: 'confirmed' })
      await next()
      return String(headers[headerNames.activity])
    })
    // The shop is left as it was, and the reads below come straight after a write.
    await admin.post(`/activity/${activity}/undo`, {})
    await admin.delete(seat)
    await timed('The home page as it opens, 7 days', () => home(7))
    await timed('The home page, 30 days', () => home(30))
    await timed('The home page, a year', () => home(365))
    for (const query of customerQueries)
      await timed(`Customers, ${query}`, () => admin.get(`/customers?${query}`))
  }

  console.log('Calls, the home page and customers, in milliseconds')
  console.table(
    [...times].map(([request, all]) => {
      const sorted = all.map(Math.round).sort((a, b) => a - b)
      return { request, median: sorted[Math.floor(repeats / 2)], slowest: sorted.at(-1) }
    }),
  )
}
