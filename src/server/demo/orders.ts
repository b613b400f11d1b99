import type { Product } from '@shared/models'
import { isRestocked, type OrderStatus } from '@shared/order-status'
import { type DeliveryRates, priceCart } from '@shared/pricing'
import { standardVatRate } from '@shared/vat'
import { copyToLine, noStepsYet, type SoldLine, type SoldOrder } from '../orders/order-rows'
import { type Dice, nth } from './choices'
import { type DemoCoupon, wasUsable } from './coupons'
import type { Customer } from './customers'
import { dayMs, daysBefore, daysSince, madeAt } from './timeline'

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
  if (newerOrders < Math.max(recentStatuses.length, count * 0.15)) return nth(recentStatuses, newerOrders)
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

/** A card pays at once. Cash comes with the courier's payout, which is sometimes still awaited. */
function progressOf(status: OrderStatus, placedAt: Date, now: Date, dice: Dice) {
  const placed = placedAt.getTime()
  const tookMs = status === 'new' ? 0 : Math.min(dice.between(1, 4) * dayMs, (now.getTime() - placed) * 0.8)
  const updatedAt = new Date(placed + tookMs).toISOString()
  const deliveredAt = status === 'delivered' ? updatedAt : null
  if (!isRestocked(status) && dice.chance(0.2)) {
    return { updatedAt, deliveredAt, paymentMethod: 'card', paidAt: placedAt.toISOString() } as const
  }
  const awaitsPayout = placedAt > daysBefore(now, 14) && dice.chance(0.5)
  return { updatedAt, deliveredAt, paymentMethod: 'cash', paidAt: awaitsPayout ? null : deliveredAt } as const
}

/** Oldest first, and closer together as the shop grows. Each coupon learns who used it. */
export function makeOrders(count: number, trade: Trade, dice: Dice): SoldOrder[] {
  const { customers, coupons, rates, firstNumber, now } = trade
  const published = trade.products.filter((product) => product.status !== 'draft')

  return Array.from({ length: count }, (_, index) => {
    const newerOrders = count - 1 - index
    const age = ((newerOrders + dice.fraction()) / count) ** 1.5
    const placedAt = daysBefore(now, age * daysSince.firstOrder)
    const status = statusOf(newerOrders, count, dice)
    const { user, address } = dice.pick(customers)
    const lines = makeLines(published, dice)

    const tried = dice.chance(0.25) ? dice.pick(coupons) : null
    const coupon =
      tried && wasUsable(tried, placedAt, user.id, priceCart(lines).subtotalCentimes) ? tried : null
    if (status !== 'cancelled') coupon?.usedBy.push(user.id)

    return {
      ...noStepsYet,
      number: firstNumber + index,
      status,
      source: 'web',
      customer: user,
      address,
      lines,
      coupon,
      language: 'fr',
      ...madeAt(placedAt),
      ...progressOf(status, placedAt, now, dice),
      ...priceCart(lines, coupon?.percent, { rates, city: address.city }),
    }
  })
}
