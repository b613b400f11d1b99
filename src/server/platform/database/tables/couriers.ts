import type { Generated } from 'kysely'
import type { Outcome, ParcelState } from '@shared/parcels'
import type { Flag, Json, Listed, NamedTable } from './columns'

interface CourierTable extends NamedTable {
  phone: string | null
  trackingPrefix: string
  /** Cash that is owed for longer is overdue. */
  payoutDays: number
  /** How its last statement was read. */
  reading: Json | null
}

interface HandOverTable extends Listed {
  courierId: string
  actorName: string | null
}

/** One trip of an order. `createdAt` is when it was handed over. */
interface ParcelTable extends Listed {
  /** Taken back by an undo. */
  isDeleted: Flag
  orderId: string
  /** Its order's `createdAt`, by which the reports find it. */
  orderedAt: string
  courierId: string
  handOverId: string
  trackingNumber: string
  trackingKey: string
  /** The cash to collect at the door. */
  dueCentimes: number
  /** These three are the sums of its standing lines. */
  collectedCentimes: number
  feeCentimes: number
  writtenOffCentimes: number
  /** These four follow from the order and the lines: see `standingOf`. */
  state: ParcelState
  owedCentimes: number
  owedSince: string | null
  settledAt: string | null
}

interface StatementTable extends Listed {
  courierId: string
  fileName: string
  actorName: string | null
}

interface StatementLineTable {
  seq: Generated<number>
  createdAt: string
  /** Taken back by an undo. */
  isDeleted: Flag
  parcelId: string
  /** Null for what staff entered by hand. */
  statementId: string | null
  outcome: Outcome
  /** The shop day that the line names. */
  day: string | null
  /** The cash as the line states it, by which it is known again. `collectedCentimes` is the part that was news. */
  statedCentimes: number
  collectedCentimes: number
  feeCentimes: number
  writtenOffCentimes: number
}

export interface CourierTables {
  couriers: CourierTable
  handOvers: HandOverTable
  parcels: ParcelTable
  statements: StatementTable
  statementLines: StatementLineTable
}
