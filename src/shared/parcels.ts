import { toLatinDigits } from './text'

/** `refused` is still with its courier. `back` has been scanned in, or has gone out again as another parcel. */
export const parcelStates = ['out', 'delivered', 'refused', 'back'] as const
export type ParcelState = (typeof parcelStates)[number]

/** What a courier says of a parcel. */
export const outcomes = ['delivered', 'refused', 'returned'] as const
export type Outcome = (typeof outcomes)[number]

/** `oz-0042 ` and `OZ0042` are one tracking number. So are `0042` and `42`, as spreadsheets drop the zeros. */
export const trackingKeyOf = (trackingNumber: string): string =>
  toLatinDigits(trackingNumber.normalize('NFKC'))
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]/gu, '')
    .replace(/^0+(?=\d+$)/, '')

/** For how many days cash has been owed: each band runs from its day up to the next one's. */
export const ageBands = [0, 8, 15, 31] as const
