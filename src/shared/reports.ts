/** The home page's figures. Each counts a set of orders, which `GET /orders?figure=` lists. */

export const waitingFigures = ['callDue', 'toPack', 'toHandOver', 'returnAwaited'] as const
export const salesFigures = ['placed', 'sold', 'confirmed', 'dropped', 'delivered', 'refused'] as const
export const figures = [...waitingFigures, 'cashOwed', ...salesFigures] as const

export type WaitingFigure = (typeof waitingFigures)[number]
export type SalesFigure = (typeof salesFigures)[number]
export type Figure = (typeof figures)[number]

/** The cash is told only to those who settle payments. */
export type WaitingWork = Record<WaitingFigure, number> & { cashOwedCentimes?: number }

export const periodDaysMax = 732

/** Shop days, both included. */
export interface Period {
  from: string
  to: string
}

/** How many of some orders are in each figure, and what the sold ones come to. */
export type Tally = Record<SalesFigure, number> & { salesCentimes: number }

/** Counts of orders. */
export interface CourierTally {
  id: string
  name: string
  carried: number
  delivered: number
  refused: number
}

export interface BestSeller {
  id: string
  name: string
  units: number
  orders: number
  /** At the lines' prices, before coupons. */
  salesCentimes: number
}

/** Of the orders placed in a period, as they stand now. */
export interface SalesReport {
  total: Tally
  /** By day, week or month, as the period's length suits. */
  spans: (Period & Tally)[]
  cities: ({ name: string } & Tally)[]
  couriers: CourierTally[]
  bestSellers: BestSeller[]
}

const share = (part: number, rest: number): number | null => (part + rest > 0 ? part / (part + rest) : null)

/** Orders that still wait for their call, or are on the road, count on neither side. */
export const confirmationRate = ({ confirmed, dropped }: Tally): number | null => share(confirmed, dropped)
export const deliveryRate = ({ delivered, refused }: Tally | CourierTally): number | null =>
  share(delivered, refused)
