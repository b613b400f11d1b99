import { newId } from '@shared/ids'
import type { Product } from '@shared/models'
import { isRestocked, type OrderReason, type OrderStatus, reasonsFor } from '@shared/order-status'
import { type DeliveryRates, priceCart } from '@shared/pricing'
import { standardVatRate } from '@shared/vat'
import { copyToLine, type SoldLine, type SoldOrder } from '../orders/order-rows'
import { type Dice, nth } from './choices'
import { type DemoCoupon, wasUsable } from './coupons'
import type { Customer } from './customers'
import { stepsTo } from './order-steps'
import { dayMs, daysBefore, daysSince, madeAt } from './timeline'

export type DemoOrder = SoldOrder & { parcelId: string | null }

export interface Trade {
  /** Newest first. */
  products: Product[]
  customers: Customer[]
  coupons: DemoCoupon[]
  rates: DeliveryRates
  firstNumber: number
  now: Date
}

/** The newest orders go round this list, which holds every status. */
const recentStatuses: OrderStatus[] = [
  'new',
  'new',
  'confirmed',
  'new',
  'packed',
  'cancelled',
  'shipped',
  'confirmed',
  'delivered',
  'shipped',
  'refused',
  'returned',
]

function statusOf(newerOrders: number, count: number, dice: Dice): OrderStatus {
  if (newerOrders < Math.max(recentStatuses.length, count * 0.15)) {
    const status = nth(recentStatuses, newerOrders)
    // Further back, most of the list's refusals are left out, or they would outnumber the deliveries.
    const isSpared = newerOrders >= 100 && stepsTo[status].includes('refused') && dice.chance(0.8)
    return isSpared ? 'delivered' : status
  }
  return dice.chance(0.85) ? 'delivered' : dice.pick(['cancelled', 'cancelled', 'returned'] as const)
}

function makeLines(products: Product[], dice: Dice): SoldLine[] {
  const size = dice.pick([1, 1, 1, 1, 2, 2, 3])
  const chosen = new Set(Array.from({ length: size }, () => dice.pickEarly(products)))
  return Array.from(chosen, (product) => {
    const color = product.colors.length > 0 ? dice.pick(product.colors) : null
    return copyToLine(product, color, dice.pick([1, 1, 1, 1, 1, 2]), standardVatRate)
  })
}

/** When the order took a step, with its steps spread evenly up to its last change. */
function timesOf(status: OrderStatus, placedAt: Date, tookMs: number) {
  const steps = stepsTo[status]
  function timeOf(step: OrderStatus): string | null {
    const share = (steps.indexOf(step) + 1) / steps.length
    return share > 0 ? new Date(placedAt.getTime() + Math.round(tookMs * share)).toISOString() : null
  }
  return {
    confirmedAt: timeOf('confirmed'),
    shippedAt: timeOf('shipped'),
    deliveredAt: timeOf('delivered'),
    updatedAt: timeOf(status) ?? placedAt.toISOString(),
  }
}

/** A card pays at once. Cash comes with the courier's statement. */
function progressOf(status: OrderStatus, placedAt: Date, now: Date, dice: Dice) {
  const tookMs = Math.min(dice.between(1, 4) * dayMs, (now.getTime() - placedAt.getTime()) * 0.8)
  const times = timesOf(status, placedAt, Math.round(tookMs))
  const isByCard = !isRestocked(status) && dice.chance(0.2)
  return {
    ...times,
    paymentMethod: isByCard ? 'card' : 'cash',
    paidAt: isByCard ? placedAt.toISOString() : null,
  } as const
}

function reasonOf(status: OrderStatus, dice: Dice): OrderReason | null {
  if (status === 'cancelled') return dice.pickEarly(reasonsFor.cancelled)
  return stepsTo[status].includes('refused') ? dice.pickEarly(reasonsFor.refused) : null
}

/** Staff take some cash orders by phone or WhatsApp, with no account behind them. */
function takenByStaff(order: DemoOrder, dice: Dice): DemoOrder {
  if (order.coupon || order.paymentMethod === 'card' || !dice.chance(0.25)) return order
  const customer = { ...order.customer, id: newId(), email: '' }
  return { ...order, customer, source: dice.pick(['phone', 'whatsapp'] as const) }
}

/** One customer has refused two of the latest parcels, and has just ordered again. */
const refusersOrders = [3, 10, 11]

/** A larger batch would outlive the young heap, and collecting the old one goes through every product. */
const batchSize = 500

/** A batch at a time, oldest first, and closer together as the shop grows. Each coupon learns who used it. */
export function* makeOrders(count: number, trade: Trade, dice: Dice): Generator<DemoOrder[]> {
  const { customers, coupons, rates, firstNumber, now } = trade
  const published = trade.products.filter((product) => product.status !== 'draft')

  function makeOrder(index: number): DemoOrder {
    const newerOrders = count - 1 - index
    const age = ((newerOrders + dice.fraction()) / count) ** 1.5
    const placedAt = daysBefore(now, age * daysSince.firstOrder)
    const status = statusOf(newerOrders, count, dice)
    const { user, address } = refusersOrders.includes(newerOrders) ? nth(customers, 0) : dice.pick(customers)
    const lines = makeLines(published, dice)

    const tried = dice.chance(0.25) ? dice.pick(coupons) : null
    const coupon =
      tried && wasUsable(tried, placedAt, user.id, priceCart(lines).subtotalCentimes) ? tried : null
    if (coupon && status !== 'cancelled') {
      coupon.uses += 1
      coupon.usedBy.add(user.id)
    }

    const order: DemoOrder = {
      number: firstNumber + index,
      parcelId: null,
      reasonNote: null,
      status,
      source: 'web',
      customer: user,
      address,
      lines,
      coupon,
      language: 'fr',
      reason: reasonOf(status, dice),
      ...madeAt(placedAt),
      ...progressOf(status, placedAt, now, dice),
      ...priceCart(lines, coupon?.percent, { rates, city: address.city }),
    }
    return takenByStaff(order, dice)
  }

  for (let start = 0; start < count; start += batchSize) {
    yield Array.from({ length: Math.min(batchSize, count - start) }, (_, index) => makeOrder(start + index))
  }
}
