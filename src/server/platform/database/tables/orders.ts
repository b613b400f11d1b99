import type { Language } from '@shared/languages'
import type { CardState, OrderSource, PaymentMethod } from '@shared/models'
import type { OrderReason, OrderStatus } from '@shared/order-status'
import type { CardProviderName } from '@shared/settings'
import type { Flag, Listed } from './columns'

interface OrderTable extends Listed {
  number: number
  status: OrderStatus
  source: OrderSource
  /** An account's id. For an order that staff entered, one that no account has. */
  customerId: string
  customerName: string
  customerKey: string
  customerEmail: string
  customerPhone: string | null
  language: Language
  addressDetails: string
  addressPhone: string
  /** The delivery phone, normalised. It is what makes two orders the same customer's, account or not. */
  phoneKey: string
  city: string
  cityKey: string
  postalCode: string
  couponId: string | null
  couponName: string | null
  couponPercent: number | null
  subtotalCentimes: number
  discountCentimes: number
  deliveryCentimes: number
  totalCentimes: number
  paymentMethod: PaymentMethod
  paidAt: string | null
  confirmedAt: string | null
  shippedAt: string | null
  deliveredAt: string | null
  reason: OrderReason | null
  reasonNote: string | null
  /** Its latest trip with a courier. */
  parcelId: string | null
  searchText: string
}

interface OrderLineTable {
  orderId: string
  position: number
  id: string
  productId: string
  title: string
  sku: string | null
  barcode: string | null
  picture: string | null
  categoryId: string | null
  categoryName: string | null
  brandId: string | null
  brandName: string | null
  color: string | null
  quantity: number
  unitCentimes: number
  vatRate: number
  costCentimes: number | null
}

interface PaymentTable {
  token: string
  orderId: string
  shopperId: string
  cartId: string
  provider: CardProviderName
  state: CardState
  url: string | null
  reference: string | null
  receivedCentimes: number | null
  storefrontOrigin: string | null
  expiresAt: string
}

/** Triggers on `orders` keep it. */
interface OrderTallyTable extends Pick<OrderTable, 'status' | 'source' | 'paymentMethod'> {
  isPaid: Flag
  count: number
}

export interface OrderTables {
  orderTallies: OrderTallyTable
  orders: OrderTable
  orderLines: OrderLineTable
  payments: PaymentTable
}
