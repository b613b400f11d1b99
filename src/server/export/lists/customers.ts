import { shopClock } from '@shared/calendar'
import type { Customer } from '@shared/customers'
import { customerList, toCustomer, writeCustomer } from '../../customers/customers'
import { dirhamsOf, type ExportedList } from '../exported-list'

export const customers: ExportedList<'customers', Customer> = {
  list: customerList,
  load: (_db, rows) => rows.map(toCustomer),
  toWire: writeCustomer,
  columns: () => [
    { id: 'customer', heading: 'customer', kind: 'text', width: 26, value: ({ name }) => name },
    { id: 'customer', heading: 'phone', kind: 'code', value: ({ phone }) => phone },
    { id: 'city', heading: 'city', kind: 'text', value: ({ city }) => city },
    { id: 'orderCount', heading: 'orderCount', kind: 'count', value: ({ orderCount }) => orderCount },
    { id: 'deliveries', heading: 'deliveries', kind: 'count', value: ({ deliveries }) => deliveries },
    { id: 'refusals', heading: 'refusals', kind: 'count', value: ({ refusals }) => refusals },
    {
      id: 'refusalRate',
      heading: 'refusalRate',
      kind: 'count',
      value: ({ refusalRate }) => (refusalRate === null ? null : Math.round(refusalRate * 100)),
    },
    { id: 'spent', heading: 'spent', kind: 'money', value: ({ spentCentimes }) => dirhamsOf(spentCentimes) },
    { id: 'lastOrderAt', heading: 'lastOrderAt', kind: 'time', value: (one) => shopClock(one.lastOrderAt) },
    { id: 'blacklist', heading: 'blacklist', kind: 'text', width: 36, value: (one) => one.blacklistReason },
  ],
}
