/** The parcels of a hand-over that is being put together. */
import { orderNumberIn } from '@shared/barcodes'
import type { WireCandidate } from '@shared/contract/couriers'
import { trackingKeyOf } from '@shared/parcels'

export interface DraftParcel extends WireCandidate {
  /** Empty for one that will be made from the order number. */
  trackingNumber: string
}

export function withOrders(parcels: DraftParcel[], orders: WireCandidate[]): DraftParcel[] {
  const listed = new Set(parcels.map(({ _id }) => _id))
  return [
    ...parcels,
    ...orders.filter(({ _id }) => !listed.has(_id)).map((order) => ({ ...order, trackingNumber: '' })),
  ]
}

export const withTracking = (
  parcels: DraftParcel[],
  orderId: string,
  trackingNumber: string,
): DraftParcel[] => parcels.map((parcel) => (parcel._id === orderId ? { ...parcel, trackingNumber } : parcel))

/**
 * One column goes down the list from the row that it is pasted in. Two are order and tracking numbers, in any order of rows.
 * `unplaced` counts the lines that found no parcel.
 */
export function withPasted(
  parcels: DraftParcel[],
  orderId: string,
  text: string,
): { parcels: DraftParcel[]; unplaced: number } {
  const lines = text
    .trimEnd()
    .split(/\r\n?|\n/)
    .map((line) => line.split('\t').map((cell) => cell.trim()))
  const start = parcels.findIndex(({ _id }) => _id === orderId)
  const numbers = new Set(parcels.map(({ number }) => number))
  const pasted = new Map<number, string>()
  for (const [offset, [first = '', second]] of lines.entries()) {
    const number = second === undefined ? parcels[start + offset]?.number : orderNumberIn(first)
    if (number && numbers.has(number)) pasted.set(number, second ?? first)
  }
  return {
    parcels: parcels.map((parcel) => ({
      ...parcel,
      trackingNumber: pasted.get(parcel.number) ?? parcel.trackingNumber,
    })),
    unplaced: lines.length - pasted.size,
  }
}

/** The ids of the orders whose tracking number an earlier row has. */
export function repeatsIn(parcels: DraftParcel[]): Set<string> {
  const seen = new Set<string>()
  const repeats = new Set<string>()
  for (const { _id, trackingNumber } of parcels) {
    const key = trackingKeyOf(trackingNumber)
    if (key && seen.has(key)) repeats.add(_id)
    seen.add(key)
  }
  return repeats
}
