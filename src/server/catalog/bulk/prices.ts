import type { PriceEnding } from '@shared/contract/bulk-actions'
import { toCentimes } from '@shared/money'

export interface PriceStep {
  by: 'amount' | 'percent'
  /** Dirhams or percent, negative to lower a price. */
  value: number
  ending?: PriceEnding
}

const dirham = 100

/** Moves a price, and rounds it to the nearest with the ending. Rounding never turns a rise into a cut, or back. */
export function stepPrice(centimes: number, { by, value, ending }: PriceStep): number {
  // In hundredths of a percent the product is a whole number, and so exact.
  const hundredths = toCentimes(value)
  const exact = by === 'amount' ? centimes + hundredths : (centimes * (10_000 + hundredths)) / 10_000
  if (!ending || exact <= 0) return Math.round(exact)

  const last = Number(ending.slice(1))
  const nearest = Math.max(last, Math.round((exact - last) / dirham) * dirham + last)
  const hasTurned = Math.sign(nearest - centimes) * Math.sign(value) < 0
  return hasTurned ? nearest + Math.sign(value) * dirham : nearest
}
