import type { WireCustomer } from '@shared/contract/customers'
import type { Customer } from '@shared/customers'
import { toCentimes } from '@shared/money'
import type { Host } from '@renderer/host/host'
import { call, pathOf, reader } from './client'
import type { Saved } from './editor'
import type { ListQuery } from './list-query'

export type CustomerQuery = ListQuery<
  | 'name'
  | 'city'
  | 'orderCount'
  | 'deliveries'
  | 'refusals'
  | 'refusalRate'
  | 'spentCentimes'
  | 'lastOrderAt',
  'isBlacklisted' | 'orderCount' | 'refusals'
>

export const readCustomer = ({ _id, spent, ...same }: WireCustomer): Customer => ({
  ...same,
  id: _id,
  spentCentimes: toCentimes(spent),
})

const customers = { entity: 'customer', path: '/customers', read: readCustomer } as const

export function customerCalls(host: Host) {
  return {
    ...reader<CustomerQuery, WireCustomer, Customer>(host, customers),

    /** A null reason takes the number off the blacklist. */
    async blacklist(id: string, reason: string | null): Promise<Saved> {
      const path = `${pathOf(customers.path, id)}/blacklist`
      const { activityId } = await call(host, 'customer', { method: 'PUT', path, json: { reason } })
      return { activityId }
    },
  }
}
