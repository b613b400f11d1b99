import type { Generated } from 'kysely'
import type { Address } from '@shared/models'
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
  savedAddresses: Address & { seq: Generated<number>; id: string; userId: string; alias: string }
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
