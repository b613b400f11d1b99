import type { Insertable } from 'kysely'
import { shopDay } from '@shared/calendar'
import { newId } from '@shared/ids'
import { limits } from '@shared/limits'
import { toCentimes } from '@shared/money'
import { trackingKeyOf } from '@shared/parcels'
import type { Change } from '../activity/change'
import { createRecord } from '../activity/records'
import { courierKind } from '../couriers/couriers'
import { type Line, standingOf } from '../couriers/standing'
import { insertSet } from '../platform/database/sets'
import type { Db, Tables } from '../platform/database/tables'
import type { DemoOrder } from './orders'
import { dayMs, madeAt } from './timeline'

/** Each pays once a week for what it delivered at least `lagDays` before. The last one is always late. */
const couriers = [
  { name: 'Casa Moto', trackingPrefix: 'CM', payoutDays: 7, lagDays: 0, fee: 20 },
  { name: 'Atlas Express', trackingPrefix: 'AE', payoutDays: 14, lagDays: 3, fee: 35 },
  { name: 'Rif Colis', trackingPrefix: 'RC', payoutDays: 7, lagDays: 14, fee: 30 },
] as const

export type DemoCourier = (typeof couriers)[number] & { id: string }
export type CourierRows = {
  [Table in 'handOvers' | 'parcels' | 'statements' | 'statementLines']: Insertable<Tables[Table]>[]
}

const weekMs = 7 * dayMs
const refusalFeeCentimes = toCentimes(10)
const shortfallCentimes = toCentimes(50)

export async function addCouriers(change: Change): Promise<DemoCourier[]> {
  const added: DemoCourier[] = []
  for (const courier of couriers) {
    const { name, trackingPrefix, payoutDays } = courier
    const id = await createRecord(change, courierKind, { name, phone: null, trackingPrefix, payoutDays })
    added.push({ ...courier, id })
  }
  return added
}

function placeOfCourier({ address, number }: DemoOrder): number {
  if (address.city === 'Casablanca') return 0
  return ['Tanger', 'Tétouan', 'Oujda'].includes(address.city) || number % 7 === 0 ? 2 : 1
}

/** What the courier's next statement says of the order, unless that is still to come. */
function lineOf(order: DemoOrder, courier: DemoCourier, dueCentimes: number, now: Date): Line | undefined {
  const readyMs = Date.parse(order.updatedAt) + courier.lagDays * dayMs
  const lastPayoutMs = now.getTime() - 2 * dayMs
  if (order.status === 'shipped' || readyMs > lastPayoutMs) return undefined
  const createdAt = new Date(
    lastPayoutMs - Math.floor((lastPayoutMs - readyMs) / weekMs) * weekMs,
  ).toISOString()
  const isShort = order.number % 41 === 0 && dueCentimes > shortfallCentimes
  const cash = order.deliveredAt ? dueCentimes - (isShort ? shortfallCentimes : 0) : 0
  return {
    createdAt,
    outcome: order.deliveredAt ? 'delivered' : 'refused',
    day: null,
    statedCentimes: cash,
    collectedCentimes: cash,
    feeCentimes: order.deliveredAt ? toCentimes(courier.fee) : refusalFeeCentimes,
    writtenOffCentimes: 0,
  }
}

/** Gives every order that has left its parcel, and marks it paid if its courier has paid. */
export function sendParcels(
  orders: DemoOrder[],
  among: DemoCourier[],
  actorName: string,
  now: Date,
): CourierRows {
  const rows: CourierRows = { handOvers: [], parcels: [], statements: [], statementLines: [] }
  const handOvers = new Map<string, { id: string; size: number }>()
  const statements = new Map<string, string>()

  function handOverAt(at: string, courierId: string): string {
    const key = courierId + at.slice(0, 10)
    let handOver = handOvers.get(key)
    if (!handOver || handOver.size === limits.handOverMax) {
      const made = madeAt(new Date(at))
      handOver = { id: made.id, size: 0 }
      handOvers.set(key, handOver)
      rows.handOvers.push({ ...made, courierId, actorName })
    }
    handOver.size += 1
    return handOver.id
  }

  function statementAt(at: string, { id: courierId, name }: DemoCourier): string {
    const known = statements.get(courierId + at)
    if (known) return known
    const made = madeAt(new Date(at))
    statements.set(courierId + at, made.id)
    rows.statements.push({ ...made, courierId, actorName, fileName: `${name} ${shopDay(at)}.xlsx` })
    return made.id
  }

  for (const order of orders) {
    const courier = among[placeOfCourier(order)]
    const { shippedAt: createdAt } = order
    if (!createdAt || !courier) continue
    const parcel = {
      id: newId(new Date(createdAt)),
      createdAt,
      dueCentimes: order.paidAt ? 0 : order.totalCentimes,
    }
    const line = lineOf(order, courier, parcel.dueCentimes, now)
    order.parcelId = parcel.id
    const standing = standingOf(parcel, order, line ? [line] : [])
    order.paidAt ??= standing.settledAt

    const trackingNumber = `${courier.trackingPrefix}${order.number}`
    rows.parcels.push({
      updatedAt: line?.createdAt ?? order.updatedAt,
      isDeleted: 0,
      orderId: order.id,
      orderedAt: order.createdAt,
      courierId: courier.id,
      handOverId: handOverAt(createdAt, courier.id),
      trackingNumber,
      trackingKey: trackingKeyOf(trackingNumber),
      ...parcel,
      ...standing,
    })
    if (line) {
      rows.statementLines.push({
        isDeleted: 0,
        parcelId: parcel.id,
        statementId: statementAt(line.createdAt, courier),
        ...line,
      })
    }
  }
  return rows
}

export async function storeParcels(tx: Db, rows: CourierRows): Promise<void> {
  await insertSet(tx, 'handOvers', rows.handOvers)
  await insertSet(tx, 'parcels', rows.parcels)
  await insertSet(tx, 'statements', rows.statements)
  await insertSet(tx, 'statementLines', rows.statementLines)
}
