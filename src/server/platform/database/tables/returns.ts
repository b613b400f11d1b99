import type { Flag, Listed } from './columns'

interface ReturnTable extends Listed {
  /** An undone return is hidden, and counts for nothing. */
  isDeleted: Flag
  orderId: string
  /** Made by the plain step to `returned`, and undone with that step. */
  isByStep: Flag
  refundCentimes: number
  note: string | null
}

interface ReturnLineTable {
  returnId: string
  lineId: string
  productId: string
  restocked: number
  writtenOff: number
}

export interface ReturnTables {
  returns: ReturnTable
  returnLines: ReturnLineTable
}
