/** Which scanned codes mean the same thing. */
import { fold } from './text'

const tradeNumberLengths = [8, 12, 13, 14]

/** A UPC-A is an EAN-13 without its leading zero, and scanners send either: these are all of a code's spellings. */
export function spellingsOf(code: string): string[] {
  if (!/^\d+$/.test(code) || !tradeNumberLengths.includes(code.length)) return [code]
  const bare = code.replace(/^0+/, '')
  return tradeNumberLengths
    .filter((length) => length >= bare.length)
    .map((length) => bare.padStart(length, '0'))
}

export interface Coded {
  barcode: string | null
  sku: string | null
}

/** Letter case is ignored, as Caps Lock turns it round. */
export function answersTo({ barcode, sku }: Coded, code: string): boolean {
  const key = fold(code)
  return (barcode !== null && spellingsOf(key).includes(fold(barcode))) || (sku !== null && fold(sku) === key)
}

export const orderBarcode = (orderNumber: number): string => `H${orderNumber}`

/** A slip's barcode is `H1042`. People type `1042` or `#1042`. */
export function orderNumberIn(code: string): number | null {
  const digits = /^[h#]?(\d{1,9})$/i.exec(code)?.[1]
  return digits ? Number(digits) : null
}
