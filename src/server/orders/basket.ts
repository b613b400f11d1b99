/** Prices what staff have put together, for a new order or in place of an order's lines. Quotes and saves both come here. */
import type { Coupon, Product, User } from '@shared/models'
import type { Basket, DraftLine, Quote } from '@shared/order-draft'
import { formatMoney, toDirhams } from '@shared/money'
import { type DeliveryRates, priceCart, type Totals } from '@shared/pricing'
import { can } from '@shared/roles'
import { fold } from '@shared/text'
import { findProducts } from '../catalog/product-queries'
import { findCoupon, findCouponProblem } from '../coupons/redemption'
import type { Db } from '../platform/database/tables'
import { forbidden, InvalidFields, Refusal } from '../platform/refusal'
import { readSettings } from '../settings/settings'
import { outOfStock } from '../stock/movements'
import { copyToLine, type SoldLine, type SoldOrder } from './order-rows'

export interface PricedBasket extends Pick<Quote, 'products' | 'couponProblem'> {
  lines: SoldLine[]
  totals: Totals
  /** The coupon that was asked for, if the totals include it. */
  coupon?: Coupon
}

const unitsOf = (lines: DraftLine[], productId: string): number =>
  lines.reduce((sum, line) => sum + (line.productId === productId ? line.quantity : 0), 0)

const badLine = (index: number, field: string, message: string): Refusal =>
  new InvalidFields({ path: `cartItems.${index}.${field}`, message })

/** The order's own line for each wanted one: the one with its id, or else one of the same product and colour. */
function keptLines(wanted: DraftLine[], held: SoldLine[]): (SoldLine | undefined)[] {
  const free = new Set(held)
  function take(isSame: (line: SoldLine) => boolean): SoldLine | undefined {
    const line = [...free].find(isSame)
    if (line) free.delete(line)
    return line
  }
  const byId = wanted.map(({ id, productId }) =>
    take((line) => line.id === id && line.productId === productId),
  )
  return wanted.map(
    ({ productId, color }, index) =>
      byId[index] ?? take((line) => line.productId === productId && line.color === color),
  )
}

function checkColor({ color }: DraftLine, index: number, kept?: SoldLine, product?: Product): void {
  if (color === null || color === kept?.color || product?.colors.includes(color)) return
  throw badLine(index, 'color', `"${product?.title ?? kept?.title}" does not come in the colour ${color}`)
}

function feeOf(basket: Basket, rates: DeliveryRates, order?: SoldOrder): number | null {
  if (basket.deliveryCentimes !== undefined || !order) return basket.deliveryCentimes ?? null
  const usual = priceCart(order.lines, order.coupon?.percent, { rates, city: order.address.city })
  // A fee that is not the shop's was agreed with the customer, and a paid one is settled.
  return order.paidAt || usual.deliveryCentimes !== order.deliveryCentimes ? order.deliveryCentimes : null
}

const flatRate = (deliveryFeeCentimes: number): DeliveryRates => ({
  deliveryFeeCentimes,
  cityFeesCentimes: {},
  freeDeliveryFromCentimes: null,
})

async function couponFor(
  db: Db,
  { coupon: code, phone = '' }: Basket,
  lines: SoldLine[],
): Promise<Pick<PricedBasket, 'coupon' | 'couponProblem'>> {
  if (!code) return {}
  const coupon = await findCoupon(db, 'nameKey', fold(code))
  if (!coupon) return { couponProblem: { reason: 'expired' } }
  const couponProblem = await findCouponProblem(
    db,
    coupon,
    { phoneKey: phone },
    priceCart(lines).subtotalCentimes,
  )
  return couponProblem ? { couponProblem } : { coupon }
}

/** An order keeps its coupon, and its kept lines what they were sold as, even once their product has left the shop. */
export async function priceBasket(
  db: Db,
  staff: User,
  basket: Basket,
  order?: SoldOrder,
): Promise<PricedBasket> {
  const settings = await readSettings(db)
  const held = order?.lines ?? []
  const kept = keptLines(basket.lines, held)
  const onSale = await findProducts(
    db,
    basket.lines.map(({ productId }) => productId),
    null,
  )

  const products: Quote['products'] = {}
  const lines = basket.lines.map((wanted, index) => {
    const { productId, color, quantity } = wanted
    const product = onSale.find(({ id }) => id === productId)
    const line = kept[index] ?? (product && copyToLine(product, color, quantity, settings.vatRate))
    if (!line) throw badLine(index, 'productId', `The product ${productId} is not on sale`)
    checkColor(wanted, index, kept[index], product)

    const { unitCentimes = line.unitCentimes } = wanted
    if (unitCentimes !== line.unitCentimes && !can(staff.role, 'manageCatalog'))
      throw forbidden('Your role cannot change a price')
    products[productId] = {
      unitCentimes: product?.priceCentimes ?? line.unitCentimes,
      available: (product?.quantity ?? 0) + unitsOf(held, productId),
      colors: product?.colors ?? [],
    }
    return { ...line, color, quantity, unitCentimes }
  })

  const offer = order ? {} : await couponFor(db, basket, lines)
  const fee = feeOf(basket, settings, order)
  const rates = fee === null ? settings : flatRate(fee)
  const totals = priceCart(lines, (order?.coupon ?? offer.coupon)?.percent, { rates, city: basket.city })
  return { lines, totals, products, ...offer }
}

/** Refuses a basket that the shelves cannot fill, or whose total is not the one that the customer was told. */
export function checkBasket({ lines, products, totals }: PricedBasket, expectedTotalCentimes?: number): void {
  for (const { productId: id, title } of lines) {
    const quantity = products[id]?.available ?? 0
    if (unitsOf(lines, id) > quantity) throw outOfStock({ id, title, quantity })
  }
  const { totalCentimes } = totals
  if (expectedTotalCentimes === undefined || expectedTotalCentimes === totalCentimes) return
  const message = `A price or the delivery fee has changed. The total is now ${formatMoney(totalCentimes, 'en')}`
  throw new Refusal('cart-changed', message, { total: toDirhams(totalCentimes) })
}
