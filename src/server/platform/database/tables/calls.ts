import type { Flag, Listed } from './columns'

/** Triggers on `orders` and `returns` keep every column but `blacklistReason`. */
interface CustomerTable extends Listed {
  phone: string
  name: string
  nameKey: string
  city: string
  cityKey: string
  searchText: string
  orderCount: number
  deliveries: number
  refusals: number
  refusalRate: number | null
  spentCentimes: number
  lastOrderAt: string
  blacklistReason: string | null
}

/** An order that has been called without an answer yet. */
interface CallTable {
  orderSeq: number
  attempts: number
  callAt: string | null
  /** The customer asked for this time. */
  isPromised: Flag
  note: string | null
}

interface CallHoldTable {
  phone: string
  orderId: string
  /** One open call page of this session's. */
  seat: string
  sessionId: string
  expiresAt: string
}

export interface CallTables {
  customers: CustomerTable
  calls: CallTable
  callHolds: CallHoldTable
}
