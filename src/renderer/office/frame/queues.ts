import type { ParseKeys } from 'i18next'
import type { Capability } from '@shared/capabilities'
import type { ListQuery } from '@renderer/api/list-query'
import { supports } from '../api'
import { flaggedStates } from '../orders/card-states'

/** Work that waits in a list: the menu counts it, and links to the list filtered to it. */
export interface Queue {
  label: ParseKeys<'office'>
  records: 'orders' | 'products'
  filters: NonNullable<ListQuery['filters']>
  /** The same filters, as the list's address spells them. */
  search: string
  /** Rare and urgent: the menu shows it only while it holds something. */
  isAlarm?: boolean
  needs?: Capability
  /** Stands in for other queues, where the server lacks this. */
  without?: Capability
}

export const orderQueues: Queue[] = [
  {
    label: 'menu.toConfirm',
    records: 'orders',
    filters: { status: ['new'], isAwaitingCard: false },
    search: '?status=new',
    needs: 'order-status',
  },
  {
    label: 'menu.toDeliver',
    records: 'orders',
    filters: { status: ['new'] },
    search: '?status=new',
    without: 'order-status',
  },
  {
    label: 'menu.toShip',
    records: 'orders',
    filters: { status: ['confirmed', 'packed'] },
    search: '?status=confirmed.packed',
    needs: 'order-status',
  },
  {
    label: 'menu.flagged',
    records: 'orders',
    filters: { cardState: [...flaggedStates] },
    search: '?payment=flagged',
    isAlarm: true,
    needs: 'order-status',
  },
]

export const productQueues: Queue[] = [
  {
    label: 'menu.drafts',
    records: 'products',
    filters: { status: ['draft'] },
    search: '?status=draft',
    needs: 'product-status',
  },
  {
    label: 'menu.outOfStock',
    records: 'products',
    filters: { status: ['active'], quantity: { lte: 0 } },
    search: '?status=active&stock=out',
  },
]

export const isOffered = ({ needs, without }: Queue): boolean =>
  without ? !supports(without) : supports(needs)
