import { z } from 'zod'
import { limits } from '../limits'
import { stockReasons } from '../models'
import { adjustmentReasons } from '../stock'
import { count, dirhams, id, selection, text } from './common'
import { order } from './orders'

const note = text('Note', { max: limits.noteMax }).optional()

/** At least one row, and none twice. */
function rowsOf<Row>(row: z.ZodType<Row>, keyOf: (row: Row) => string) {
  return z
    .array(row, 'Lines are required')
    .min(1, 'Give at least one line')
    .max(limits.stockLinesMax, `Give at most ${limits.stockLinesMax} lines`)
    .refine((rows) => new Set(rows.map(keyOf)).size === rows.length, 'Give each line only once')
}

const shelved = {
  id: z.string(),
  title: z.string(),
  sku: z.string().nullable(),
  barcode: z.string().nullable(),
  picture: z.string().nullable(),
}

export const stockLevel = z.object({
  ...shelved,
  colors: z.array(z.string()),
  quantity: z.number().describe('What can still be sold.'),
  promised: z.number().describe('In new and confirmed orders: sold, and still on the shelf.'),
  lastCorrection: z.number().describe('Changes with every movement that no order made.'),
})
export type StockLevel = z.infer<typeof stockLevel>

export const levelsRequest = z.strictObject({ products: z.array(id('Product')).max(limits.stockLinesMax) })

export const lowProduct = z.object({
  ...shelved,
  quantity: z.number(),
  soldLately: z.number(),
  daysOfCover: z.number().nullable(),
})
export type LowProduct = z.infer<typeof lowProduct>

export const ledgerLine = z.object({
  seq: z.number(),
  createdAt: z.string(),
  delta: z.number(),
  balance: z.number(),
  reason: z.enum(stockReasons),
  note: z.string().nullable(),
  actorName: z.string().nullable(),
  orderId: z.string().nullable(),
  orderNumber: z.number().nullable(),
})
export type LedgerLine = z.infer<typeof ledgerLine>

export const delivery = z.strictObject({
  reference: text('Supplier reference', { max: limits.noteMax }).optional(),
  lines: rowsOf(
    z.strictObject({ product: id('Product'), quantity: count('Quantity', 1) }),
    (line) => line.product,
  ),
})
export type Delivery = z.infer<typeof delivery>

export const shelfCount = z.strictObject({
  lines: rowsOf(
    z.strictObject({
      product: id('Product'),
      counted: count('Counted', 0),
      expected: count('Expected', 0, Number.MAX_SAFE_INTEGER).describe(
        '`quantity` + `promised`, when counted.',
      ),
      lastCorrection: count('Last correction', 0, Number.MAX_SAFE_INTEGER).describe(
        'As it was when counted.',
      ),
    }),
    (line) => line.product,
  ),
})
export type ShelfCount = z.infer<typeof shelfCount>

export const adjustment = z.strictObject({
  delta: count('Change', -limits.quantityMax).refine((delta) => delta !== 0, 'Change must not be 0'),
  reason: z.enum(adjustmentReasons, `Reason must be one of ${adjustmentReasons.join(', ')}`),
  note,
})
export type Adjustment = z.infer<typeof adjustment>

export const orderGoods = z.object({
  order,
  products: z
    .array(
      z.object({
        id: z.string(),
        sku: z.string().nullable(),
        barcode: z.string().nullable(),
        isAmbiguous: z.boolean().describe('Other colours or products have the same barcode.'),
      }),
    )
    .describe("The codes that the lines' products have today."),
  returns: z.array(
    z.object({
      id: z.string(),
      createdAt: z.string(),
      lines: z.array(z.object({ line: z.string(), restocked: z.number(), writtenOff: z.number() })),
      refund: z.number(),
      note: z.string().nullable(),
    }),
  ),
  paid: z.number().describe('By the customer. Refunds never add up to more.'),
})
export type WireOrderGoods = z.infer<typeof orderGoods>

const code = text('Code', { min: 1, max: limits.keywordMax })
export const scanQuery = z.object({
  code: z
    .union([code, z.array(code).max(8)], `Give a code of at most ${limits.keywordMax} characters`)
    .describe('Repeat it for other readings of the same scan, likeliest first.'),
})
export const scanAnswer = z.object({ orders: z.array(orderGoods), products: z.array(stockLevel) })
export type WireScanAnswer = z.infer<typeof scanAnswer>

export const pickListRequest = z.strictObject({ selection })
export const pickList = z.object({
  orderNumbers: z.array(z.number()),
  rows: z.array(z.object({ ...shelved, color: z.string().nullable(), quantity: z.number() })),
})
export type PickList = z.infer<typeof pickList>

export const packedParcel = z.strictObject({
  lines: z
    .array(
      z.strictObject({
        product: id('Product'),
        color: z.string().max(20).nullish(),
        quantity: count('Quantity', 1),
      }),
      'Lines are required',
    )
    .max(limits.cartLinesMax, `An order has at most ${limits.cartLinesMax} lines`),
})
export type PackedParcel = z.infer<typeof packedParcel>

const refund = dirhams('Refund', { zeroAllowed: true })

export const newReturn = z.strictObject({
  lines: rowsOf(
    z
      .strictObject({
        line: id('Line'),
        restocked: count('Restocked', 0).default(0),
        writtenOff: count('Written off', 0).default(0),
      })
      .refine((line) => line.restocked + line.writtenOff > 0, 'A line must bring back at least one unit'),
    ({ line }) => line,
  ),
  refund: refund.default(0),
  note,
  returnsSeen: z
    .int()
    .optional()
    .describe('How many returns the order had. If that has changed, the answer is 409.'),
})

export const refundEdit = z.strictObject({ refund })
