/** Times a day's work with a courier through HTTP, and undoes it. */
import axios, { type AxiosResponse } from 'axios'
import type { WireList } from '@shared/contract/common'
import type { WireCourier, WireParcel } from '@shared/contract/couriers'
import { limits } from '@shared/limits'
import { apiPrefix, headerNames } from '@shared/transport'
import type { BenchShop } from './shop'

export async function reportCouriers({ url, email, password }: BenchShop): Promise<void> {
  const visitor = axios.create({ baseURL: url + apiPrefix, proxy: false })
  const { token } = (await visitor.post<{ token: string }>('/auth/login', { email, password })).data
  const admin = visitor.create({ headers: { authorization: `Bearer ${token}` } })
  const rowsOf = async <Row>(path: string) => (await admin.get<WireList<Row>>(path)).data.data
  const undo = ({ headers }: AxiosResponse) =>
    admin.post(`/activity/${String(headers[headerNames.activity])}/undo`, {})

  const results: { name: string; ms: number }[] = []
  async function timed<Answer>(name: string, work: () => Promise<Answer>): Promise<Answer> {
    const start = performance.now()
    const answer = await work()
    results.push({ name, ms: Math.round(performance.now() - start) })
    return answer
  }

  const [courier] = await rowsOf<WireCourier>('/couriers')
  const packed = await rowsOf<{ _id: string }>(`/orders?status=packed&limit=${limits.handOverMax}`)
  await timed('Balances', () => admin.get('/couriers/balances'))
  await timed('A page of parcels', () => admin.get('/parcels?limit=100'))
  await timed('A page of what is owed', () => admin.get('/parcels?isOwed=true&sort=owedSince&limit=100'))

  const request = { courier: courier?._id, parcels: packed.map(({ _id }) => ({ order: _id })) }
  const handed = await timed(`Hand over ${packed.length} parcels`, () =>
    admin.post<{ data: { _id: string } }>('/hand-overs', request),
  )
  const parcels = await rowsOf<WireParcel>(
    `/parcels?handOver=${handed.data.data._id}&limit=${limits.handOverMax}`,
  )
  const lines = parcels.map(({ trackingNumber, due }) => `${trackingNumber};Livré;${due};30`)
  const form = new FormData()
  form.append('file', new File([['Code suivi;Statut;CRBT;Frais', ...lines].join('\n')], 'statement.csv'))
  const path = `/couriers/${courier?._id}/statements`
  await timed('Their statement: dry run', () => admin.post(`${path}/check`, form))
  const imported = await timed('Their statement: import', () => admin.post(path, form))
  await timed('Their statement: undo', () => undo(imported))
  await undo(handed)

  console.log('Couriers, in milliseconds')
  console.table(results)
}
