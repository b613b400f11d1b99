import { placeKey, usualCityName } from './cities'

export interface Totals {
  subtotalCentimes: number
  discountCentimes: number
  deliveryCentimes: number
  totalCentimes: number
}

export interface DeliveryRates {
  /** For every place without a fee of its own. */
  deliveryFeeCentimes: number
  cityFeesCentimes: Record<string, number>
  /** Compared with what the goods cost after their discount. */
  freeDeliveryFromCentimes: number | null
}

export interface Delivery {
  rates: DeliveryRates
  city: string
}

function deliveryFee({ rates, city }: Delivery, goodsCentimes: number): number {
  if (rates.freeDeliveryFromCentimes !== null && goodsCentimes >= rates.freeDeliveryFromCentimes) return 0
  const keyOf = (place: string): string => placeKey(usualCityName(place))
  const own = Object.entries(rates.cityFeesCentimes).find(([place]) => keyOf(place) === keyOf(city))
  return own?.[1] ?? rates.deliveryFeeCentimes
}

/** The one place where a cart, and so an order, is priced. Without `delivery` it prices the goods alone. */
export function priceCart(
  lines: readonly { unitCentimes: number; quantity: number }[],
  discountPercent = 0,
  delivery?: Delivery,
): Totals {
  const subtotalCentimes = lines.reduce((sum, line) => sum + line.unitCentimes * line.quantity, 0)
  // Rounded once, half up, in whole numbers: a binary fraction must not decide a centime.
  const basisPoints = BigInt(Math.round(discountPercent * 100))
  const discountCentimes = Number((BigInt(subtotalCentimes) * basisPoints + 5000n) / 10_000n)
  const goodsCentimes = subtotalCentimes - discountCentimes
  const deliveryCentimes = delivery && lines.length > 0 ? deliveryFee(delivery, goodsCentimes) : 0
  return {
    subtotalCentimes,
    discountCentimes,
    deliveryCentimes,
    totalCentimes: goodsCentimes + deliveryCentimes,
  }
}
