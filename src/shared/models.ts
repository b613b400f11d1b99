/** The shop's records in plain names and centimes. `contract/` holds their spelling on the wire. */
import type { Language } from './languages'
import type { OrderReason, OrderStatus } from './order-status'
import type { Totals } from './pricing'
import type { Role } from './roles'
import type { CardProviderName } from './settings'

interface Stored {
  id: string
  createdAt: string
  updatedAt: string
}

export interface Named {
  id: string
  name: string
}

export type PictureFolder = 'products' | 'categories' | 'brands'

/** A category or a brand. */
export interface Group extends Stored {
  name: string
  picture: string | null
  /** Sent to staff only. */
  productCount?: number
}

export interface SubCategory extends Stored {
  name: string
  categoryId: string
  /** Sent to staff only. */
  productCount?: number
}

export const productStatuses = ['active', 'draft', 'archived'] as const
export type ProductStatus = (typeof productStatuses)[number]

/** What staff can set on a product. */
export interface ProductFields {
  title: string
  description: string
  priceCentimes: number
  compareAtCentimes: number | null
  costCentimes: number | null
  /** A percentage. Null for the shop's own rate. */
  vatRate: number | null
  quantity: number
  sku: string | null
  barcode: string | null
  status: ProductStatus
  categoryId: string | null
  brandId: string | null
  subCategoryIds: string[]
  colors: string[]
  /** File names; the first is the cover. */
  pictures: string[]
}

export interface Product extends ProductFields, Stored {
  category: Named | null
  brand: Named | null
  subCategories: Named[]
  sold: number
  ratingAverage: number | null
  ratingCount: number
}

export const stockReasons = [
  'initial',
  'adjustment',
  'order',
  'cancelled',
  'returned',
  'received',
  'count',
  'damaged',
  'lost',
  'found',
  'own-use',
  'undo',
] as const
export type StockReason = (typeof stockReasons)[number]

export interface StockMovement {
  delta: number
  reason: StockReason
  createdAt: string
}

export interface Review extends Stored {
  productId: string
  author: Named
  rating: number
  comment: string
  /** Hidden reviews reach staff alone, and do not count in the rating. */
  isHidden: boolean
  productTitle: string
}

export interface CouponFields {
  name: string
  percent: number
  /** Shop days (`2026-12-31`), both included. */
  firstDay: string | null
  lastDay: string
  minTotalCentimes: number | null
  maxUses: number | null
  oncePerCustomer: boolean
}

export interface Coupon extends CouponFields, Stored {
  uses: number
}

/** Coupons with random codes, each good for one order. */
export interface CouponBatch extends Omit<CouponFields, 'name' | 'maxUses' | 'oncePerCustomer'> {
  prefix: string
  count: number
}

export const couponProblems = ['expired', 'used-up', 'minimum', 'already-used'] as const

/** Why a coupon gives no discount. */
export interface CouponProblem {
  reason: (typeof couponProblems)[number]
  minTotalCentimes?: number
}

export interface CartLine {
  id: string
  product: Product
  color: string | null
  quantity: number
  unitCentimes: number
}

export interface Cart extends Totals, Stored {
  lines: CartLine[]
  /** The coupon that was applied. While it has a problem, the totals leave it out. */
  couponName?: string
  couponProblem?: CouponProblem
  /** A card payment that holds this cart's stock. Changing or ordering the cart gives it up. */
  pendingPayment?: { url: string | null }
}

export interface Address {
  details: string
  phone: string
  city: string
  postalCode: string
}

export interface OrderLine {
  id: string
  productId: string
  title: string
  sku: string | null
  barcode: string | null
  picture: string | null
  category: Named | null
  brand: Named | null
  color: string | null
  quantity: number
  unitCentimes: number
}

export const orderSources = ['web', 'phone', 'whatsapp'] as const
export type OrderSource = (typeof orderSources)[number]

export type PaymentMethod = 'cash' | 'card'

/** `late` money came after its order was cancelled. It and `wrong-amount` wait for staff. */
export const cardStates = ['pending', 'paid', 'abandoned', 'late', 'wrong-amount', 'refunded'] as const
export type CardState = (typeof cardStates)[number]

export interface CardPayment {
  provider: CardProviderName
  state: CardState
  /** The provider's own name for the payment. */
  reference: string | null
  receivedCentimes: number | null
}

export interface Order extends Totals, Stored {
  number: number
  status: OrderStatus
  source: OrderSource
  /** For an order that staff entered, the id is no account's and the e-mail is empty. */
  customer: Named & { email: string; phone: string | null }
  /** The one in which the customer ordered. */
  language: Language
  address: Address
  lines: OrderLine[]
  coupon: { name: string; percent: number } | null
  paymentMethod: PaymentMethod
  card?: CardPayment
  paidAt: string | null
  /** When it first left `new` on its way to the customer, even if the step itself was skipped. */
  confirmedAt: string | null
  /** When it first left the shop, likewise. */
  shippedAt: string | null
  deliveredAt: string | null
  /** Why it was cancelled or refused. For staff only, like its note. */
  reason: OrderReason | null
  reasonNote: string | null
}

export interface User extends Stored {
  name: string
  email: string
  phone: string | null
  role: Role
}

export const entities = [
  'product',
  'category',
  'subCategory',
  'brand',
  'coupon',
  'order',
  'call',
  'customer',
  'return',
  'courier',
  'parcel',
  'review',
  'staff',
  'shop',
] as const
export type Entity = (typeof entities)[number]

export interface RecordChange {
  entity: Entity
  id: string
  label: string
  /** An `event` tells of something that happened to the record, and changes none of its fields. */
  kind: 'create' | 'update' | 'delete' | 'event'
  fields: { field: string; was: unknown; now: unknown }[]
  /** Of the categories, sub-categories and brands in `fields`, by id. */
  names?: Record<string, string>
}

export interface Activity {
  id: string
  action: string
  /** For an `undo` or a `redo`, the action that it concerns; else the same as `action`. */
  subject: string
  entity: Entity
  /** Null for the command line. */
  actor: Named | null
  note: string | null
  batch: string | null
  canUndo: boolean
  undoneBy: string | null
  /** False again once it has been redone. */
  isUndone: boolean
  /** Its last undo or redo left some rows. */
  isPartial: boolean
  /** The activity to undo in order to undo or redo this one: itself, or its latest undo or redo. */
  reverseWith: string | null
  createdAt: string
  changeCount: number
  changes: RecordChange[]
}

/** A field that no longer holds the value that an edit or an undo expected. */
export interface Conflict {
  id: string
  field: string
  was: unknown
  now: unknown
  entity?: Entity
  label?: string
  /** The rule that stands in the way, when it is not simply a later change. */
  code?: string
}

export interface Page<Item> {
  items: Item[]
  total: number
  pageCount: number
}
