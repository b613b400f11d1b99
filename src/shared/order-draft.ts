/** An order as staff enter or change it. */
import type { Language } from './languages'
import type { Address, CouponProblem, OrderSource } from './models'
import type { Totals } from './pricing'

export interface DraftLine {
  /** Of a line that the order already has. */
  id?: string
  productId: string
  color: string | null
  quantity: number
  /** A price agreed with the customer. Without it, a kept line keeps its price and a new one takes today's. */
  unitCentimes?: number
}

/** What decides the total. */
export interface Basket {
  lines: DraftLine[]
  city: string
  phone?: string
  coupon?: string
  /** Null is the shop's fee for the city. Left out, an order keeps a fee that was set by hand. */
  deliveryCentimes?: number | null
}

export interface Quote extends Totals {
  couponProblem?: CouponProblem
  /** By product id. `available` includes the units that the order already holds. */
  products: Record<string, { unitCentimes: number; available: number; colors: string[] }>
}

/** What can be changed until the order ships. */
export interface OrderContents {
  name: string
  language: Language
  address: Address
  lines: DraftLine[]
  deliveryCentimes?: number | null
}

export interface EnteredOrder extends OrderContents {
  source: Exclude<OrderSource, 'web'>
  coupon?: string
  isConfirmed: boolean
  expectedTotalCentimes?: number
}

export interface OrderChanges extends Partial<Omit<OrderContents, 'address'>> {
  address?: Partial<Address>
}
