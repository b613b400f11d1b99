export interface Totals {
  subtotalCentimes: number
  discountCentimes: number
  totalCentimes: number
}

/** The one place where a cart, and so an order, is priced. */
export function priceCart(
  lines: readonly { unitCentimes: number; quantity: number }[],
  discountPercent = 0,
): Totals {
  const subtotalCentimes = lines.reduce((sum, line) => sum + line.unitCentimes * line.quantity, 0)
  // Rounded once, half up, in whole numbers: a binary fraction must not decide a centime.
  const basisPoints = BigInt(Math.round(discountPercent * 100))
  const discountCentimes = Number((BigInt(subtotalCentimes) * basisPoints + 5000n) / 10_000n)
  return { subtotalCentimes, discountCentimes, totalCentimes: subtotalCentimes - discountCentimes }
}
