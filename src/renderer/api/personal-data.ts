import type { Holdings } from '@shared/contract/privacy'
import type { Person } from '@shared/privacy'
import type { OfficeHost } from '@renderer/host/host'
import { call, unwrap } from './client'

const queryOf = (person: Person): string =>
  new URLSearchParams(Object.entries(person).filter(([, value]) => value)).toString()

export function personalDataCalls(host: OfficeHost) {
  return {
    async find(person: Person, signal?: AbortSignal): Promise<Holdings> {
      const request = { method: 'GET', path: `/personal-data?${queryOf(person)}` } as const
      return (await call<{ data: Holdings }>(host, 'customer', request, { signal })).body.data
    },
    async download(person: Person, fileName: string): Promise<void> {
      unwrap(await host.download(`/personal-data/export?${queryOf(person)}`, fileName), 'customer')
    },
    async erase(person: Person): Promise<void> {
      await call(host, 'customer', { method: 'POST', path: '/personal-data/erase', json: person })
    },
  }
}
