/** Vendure, measured on the same machine in the same run. */
import { execFile } from 'node:child_process'
import { promisify } from 'node:util'

/** What both shops are measured on. */
export interface Figures {
  firstPageMs: number
  lastPageMs: number
  orderListMs: number
  searchMs: number
  checkoutsPerSecond: number
  importMs: number
  priceChangeMs: number
  startMs: number
  residentMiB: number
}

export interface PeerFigures extends Figures {
  version: string
  /** Not counted in `importMs`. */
  searchIndexMs: number
}

export const sizes = { products: 10_000, orders: 100 }

interface Timing {
  medianMs: number
}

interface PeerOutput {
  versions: { vendure: string }
  import: { ms: number }
  searchIndexBuildMs: number
  checkout: { ordersPerSecond: number }
  bulkPriceChange: Timing
  startToFirstAnswer: Timing
  variantList: { firstPage: Timing; lastPage: Timing }
  search: Timing
  orderList: Timing
  residentMiB: number
}

export async function measureVendure(program: string): Promise<PeerFigures> {
  const flags = ['--products', String(sizes.products), '--orders', String(sizes.orders)]
  const output = JSON.parse((await promisify(execFile)(program, flags)).stdout) as PeerOutput
  return {
    version: output.versions.vendure,
    firstPageMs: output.variantList.firstPage.medianMs,
    lastPageMs: output.variantList.lastPage.medianMs,
    orderListMs: output.orderList.medianMs,
    searchMs: output.search.medianMs,
    checkoutsPerSecond: output.checkout.ordersPerSecond,
    importMs: output.import.ms,
    searchIndexMs: output.searchIndexBuildMs,
    priceChangeMs: output.bulkPriceChange.medianMs,
    startMs: output.startToFirstAnswer.medianMs,
    residentMiB: output.residentMiB,
  }
}
