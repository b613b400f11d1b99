/** How a count of the shelf becomes a change of stock. The office previews with this, and the server applies it. */
import type { StockReason } from './models'

export const adjustmentReasons = [
  'damaged',
  'lost',
  'found',
  'own-use',
  'adjustment',
] as const satisfies StockReason[]
export type AdjustmentReason = (typeof adjustmentReasons)[number]

/** Days of cover go by the sales of the last `salesDays`. Less than `coverDays` of it is running low. */
export const lowStock = { salesDays: 30, coverDays: 14 } as const

export interface Level {
  /** What can still be sold. */
  quantity: number
  /** Sold, and on the shelf until their orders are packed. */
  promised: number
  /** Names the last movement that no order made. */
  lastCorrection: number
}

export interface CountLine {
  counted: number
  /** `onShelf` and `lastCorrection`, as they were when the product was counted. */
  expected: number
  lastCorrection: number
}

/** A sale leaves this alone: it moves units from `quantity` to `promised`. */
export const onShelf = ({ quantity, promised }: Level): number => quantity + promised

/**
 * The difference found at the time of counting stays true whatever is sold or packed afterwards. It does not once the
 * stock has been corrected in another way, since that may have been for the same units.
 */
export function countOutcome(line: CountLine, now: Level) {
  const difference = line.counted - line.expected
  return {
    difference,
    quantity: Math.max(0, now.quantity + difference),
    /** Promised to orders, and not there. */
    short: Math.max(0, -(now.quantity + difference)),
    isOutdated: line.lastCorrection !== now.lastCorrection,
  }
}
