/** A count of the shelf, as this computer keeps it until it is applied. */
import { z } from 'zod'
import type { StockLevel } from '@shared/contract/warehouse'
import { countOutcome, onShelf } from '@shared/stock'

const countedLine = z.object({
  product: z.string(),
  counted: z.number(),
  expected: z.number(),
  lastCorrection: z.number(),
  /** Units left or joined the shelf between two scans, and nobody knows whether they had been counted. */
  hasMoved: z.boolean(),
})
export type CountedLine = z.infer<typeof countedLine>

export const readCountDraft = (stored: unknown): CountedLine[] =>
  z.array(countedLine).safeParse(stored).data ?? []

/** The first unit counted fixes what the shelf was expected to hold. */
export function countedAs(earlier: CountedLine | undefined, level: StockLevel, counted: number): CountedLine {
  const expected = onShelf(level)
  if (earlier) return { ...earlier, counted, hasMoved: earlier.hasMoved || earlier.expected !== expected }
  return { product: level.id, counted, expected, lastCorrection: level.lastCorrection, hasMoved: false }
}

export function judged({ line, level }: { line: CountedLine; level: StockLevel }) {
  const { isOutdated, ...outcome } = countOutcome(line, level)
  return { line, level, ...outcome, mustRecount: isOutdated || line.hasMoved }
}
export type CountRow = ReturnType<typeof judged>
