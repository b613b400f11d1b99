/** Finds the parcels that a statement's lines name, with all that is known of them. */
import { shopDay } from '@shared/calendar'
import type { StatementLine } from '@shared/contract/statements'
import { groupBy } from '@shared/group-by'
import { type StatementNote, trackingKeyOf } from '@shared/parcels'
import { readSet } from '../../platform/database/sets'
import type { Db } from '../../platform/database/tables'
import { notDeleted } from '../../platform/lists/list'
import type { Account, NewLine } from './judge'
import type { FileLine } from './read-statement'

export interface NamedAccount extends Account {
  order: NonNullable<StatementLine['order']>
  handedOverOn: string
}

export type AccountFinder = (line: FileLine) => { account?: NamedAccount; notes: StatementNote[] }

const parcelColumns = [
  'seq',
  'id',
  'createdAt',
  'orderId',
  'courierId',
  'trackingKey',
  'dueCentimes',
] as const
const orderColumns = ['id', 'number', 'status', 'deliveredAt', 'parcelId'] as const
const lineColumns = [
  'parcelId',
  'outcome',
  'day',
  'statedCentimes',
  'collectedCentimes',
  'feeCentimes',
  'writtenOffCentimes',
] as const

/** `1042`, `#1042`, `H1042` and `Commande 1042`. 0 for anything else. */
const orderNumberOf = ({ order }: FileLine): number => Number(/^\D*(\d{1,9})$/.exec(order)?.[1] ?? 0)

/** An order number does not say which trip is meant. Only the last can be delivered; a refusal goes by its date. */
function tripOf(line: FileLine, trips: NamedAccount[]): NamedAccount | undefined {
  const { meaning, days } = line
  const latest = trips.at(-1)
  if (meaning !== 'refused' && meaning !== 'returned') return latest
  const isSameRefusal = ({ outcome, day }: NewLine) =>
    outcome !== 'delivered' && (day === null || days.length === 0 || days.includes(day))
  const knownTrip = trips.find(({ lines }) => lines.some(isSameRefusal))
  if (knownTrip) return knownTrip
  const today = shopDay(new Date())
  const wasOut = ({ handedOverOn }: NamedAccount) => days.some((day) => day >= handedOverOn && day <= today)
  // An earlier trip did end in a refusal, so one that no statement has told of yet comes first.
  const begun = trips.some(wasOut) ? trips.filter(wasOut) : trips
  return begun.find(({ lines }) => lines.length === 0) ?? begun.at(-1)
}

export async function accountFinder(db: Db, courierId: string, lines: FileLine[]): Promise<AccountFinder> {
  const parcelsBy = (key: 'trackingKey' | 'orderId', values: string[]) =>
    readSet(db, 'parcels', parcelColumns, { key, values, where: notDeleted })
  const tracked = await parcelsBy(
    'trackingKey',
    lines.map(({ tracking }) => trackingKeyOf(tracking)),
  )
  const numbered = await readSet(db, 'orders', ['id'], { key: 'number', values: lines.map(orderNumberOf) })
  const ofNumbered = await parcelsBy(
    'orderId',
    numbered.map(({ id }) => id),
  )
  const own = [...tracked, ...ofNumbered].filter((parcel) => parcel.courierId === courierId)
  const parcels = [...new Map(own.map((parcel) => [parcel.id, parcel])).values()].sort(
    (a, b) => a.seq - b.seq,
  )

  const found = await readSet(db, 'orders', orderColumns, {
    key: 'id',
    values: parcels.map(({ orderId }) => orderId),
  })
  const orders = new Map(found.map((order) => [order.id, order]))
  const among = { key: 'parcelId', values: parcels.map(({ id }) => id), where: notDeleted } as const
  const linesOf = groupBy(await readSet(db, 'statementLines', lineColumns, among), (line) => line.parcelId)

  const ofOrders = { key: 'orderId', values: found.map(({ id }) => id), where: notDeleted } as const
  const returned = new Set(
    (await readSet(db, 'returns', ['orderId'], ofOrders)).map(({ orderId }) => orderId),
  )

  const byTracking = new Map<string, NamedAccount>()
  const byOrder = new Map<number, NamedAccount[]>()
  for (const parcel of parcels) {
    const order = orders.get(parcel.orderId)
    if (!order) continue
    const { id, number, status } = order
    const account = {
      parcel,
      order: { _id: id, number, status },
      handedOverOn: shopDay(parcel.createdAt),
      isLatest: order.parcelId === parcel.id,
      status,
      wasDelivered: order.deliveredAt !== null,
      hasReturns: returned.has(id),
      lines: linesOf.get(parcel.id) ?? [],
    }
    byTracking.set(parcel.trackingKey, account)
    byOrder.set(number, [...(byOrder.get(number) ?? []), account])
  }

  const anyCouriers = new Set(tracked.map(({ trackingKey }) => trackingKey))
  return (line) => {
    const key = trackingKeyOf(line.tracking)
    if (byTracking.has(key)) return { account: byTracking.get(key), notes: [] }
    const account = tripOf(line, byOrder.get(orderNumberOf(line)) ?? [])
    if (account) return { account, notes: key ? ['by-order'] : [] }
    return { notes: anyCouriers.has(key) ? ['other-courier'] : [] }
  }
}
