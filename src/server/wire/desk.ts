/** The order desk's bodies as plain fields, and its answers on the wire. */
import type {
  WireBasket,
  WireDraftLine,
  WireEnteredOrder,
  WireOrderChanges,
  WireQuote,
} from '@shared/contract/desk'
import { toCentimes, toDirhams } from '@shared/money'
import type { Basket, DraftLine, EnteredOrder, OrderChanges, Quote } from '@shared/order-draft'

export const readAmount = (dirhams?: number): number | undefined =>
  dirhams === undefined ? undefined : toCentimes(dirhams)

const readFee = (dirhams?: number | null): number | null | undefined =>
  dirhams === null ? null : readAmount(dirhams)

const readLine = ({ _id, productId, color, quantity, price }: WireDraftLine): DraftLine => ({
  id: _id,
  productId,
  color: color || null,
  quantity,
  unitCentimes: readAmount(price),
})

export const readBasket = ({ cartItems, city, phone, coupon, shippingPrice }: WireBasket): Basket => ({
  lines: cartItems.map(readLine),
  city,
  phone,
  coupon,
  deliveryCentimes: readFee(shippingPrice),
})

export const readEnteredOrder = (wire: WireEnteredOrder): EnteredOrder => ({
  name: wire.name,
  language: wire.language,
  address: wire.shippingAddress,
  lines: wire.cartItems.map(readLine),
  deliveryCentimes: readFee(wire.shippingPrice),
  source: wire.source,
  coupon: wire.coupon,
  isConfirmed: wire.status === 'confirmed',
  expectedTotalCentimes: readAmount(wire.expectedTotal),
})

export const readOrderChanges = (wire: WireOrderChanges): OrderChanges => ({
  name: wire.name,
  language: wire.language,
  address: wire.shippingAddress,
  lines: wire.cartItems?.map(readLine),
  deliveryCentimes: readFee(wire.shippingPrice),
})

export const writeQuote = ({ couponProblem, products, ...totals }: Quote): WireQuote => ({
  subtotalPrice: toDirhams(totals.subtotalCentimes),
  discountPrice: toDirhams(totals.discountCentimes),
  shippingPrice: toDirhams(totals.deliveryCentimes),
  totalOrderPrice: toDirhams(totals.totalCentimes),
  couponProblem: couponProblem && {
    reason: couponProblem.reason,
    minTotal: couponProblem.minTotalCentimes && toDirhams(couponProblem.minTotalCentimes),
  },
  products: Object.entries(products).map(([_id, { unitCentimes, available, colors }]) => ({
    _id,
    price: toDirhams(unitCentimes),
    available,
    colors,
  })),
})
