import type { Generated } from 'kysely'
import type { Flag, Listed, NamedTable } from './columns'

interface CouponTable extends NamedTable {
  percent: number
  firstDay: string | null
  lastDay: string
  minTotalCentimes: number | null
  maxUses: number | null
  oncePerCustomer: Flag
  uses: Generated<number>
}

export interface SellingTables {
  wishlistEntries: { seq: Generated<number>; userId: string; productId: string }
  coupons: CouponTable
  carts: Omit<Listed, 'seq'> & { userId: string; couponId: string | null; shownTotalCentimes: number }
  cartLines: {
    seq: Generated<number>
    id: string
    cartId: string
    productId: string
    color: string | null
    quantity: number
  }
}
