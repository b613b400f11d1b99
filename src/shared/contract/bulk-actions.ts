import { z } from 'zod'
import { limits } from '../limits'
import { productStatuses } from '../models'
import { toDirhams } from '../money'
import { recordChange } from './activity'
import { hasTwoDecimals, id, number, paging, selection } from './common'

export const priceEndings = ['.00', '.90', '.99'] as const
export type PriceEnding = (typeof priceEndings)[number]

/** What a bulk action makes of a product. */
export const rowFates = ['changed', 'unchanged', 'refused'] as const
export type RowFate = (typeof rowFates)[number]

const rowProblems = ['deleted', 'too-cheap', 'too-dear', 'no-discount', 'below-zero', 'too-many'] as const
export type BulkProblem = (typeof rowProblems)[number]

const within = (most: number) =>
  number('Value').min(-most, `Value must be at least ${-most}`).max(most, `Value must be at most ${most}`)

const priceStep = {
  by: z.enum(['amount', 'percent'], '`by` must be amount or percent'),
  value: within(toDirhams(limits.priceMaxCentimes)).refine(
    hasTwoDecimals,
    'Value must have at most two decimals',
  ),
  ending: z.enum(priceEndings, `The ending must be one of ${priceEndings.join(', ')}`).optional(),
}

/** The actions, each with the `rest` of a request beside its own fields. */
const actionsWith = <Rest extends z.ZodRawShape>(rest: Rest) =>
  z.discriminatedUnion('action', [
    z.strictObject({ ...rest, action: z.literal('price'), ...priceStep }),
    z.strictObject({
      ...rest,
      action: z.literal('start-sale'),
      ...priceStep,
      value: priceStep.value.positive('The discount must be above 0'),
    }),
    z.strictObject({ ...rest, action: z.literal('end-sale') }),
    z.strictObject({ ...rest, action: z.literal('category'), category: id('Category').nullable() }),
    z.strictObject({ ...rest, action: z.literal('brand'), brand: id('Brand').nullable() }),
    z.strictObject({
      ...rest,
      action: z.literal('status'),
      status: z.enum(productStatuses, `Status must be one of ${productStatuses.join(', ')}`),
    }),
    z.strictObject({
      ...rest,
      action: z.literal('stock'),
      by: z.enum(['difference', 'count'], '`by` must be difference or count'),
      value: within(limits.quantityMax).int('Value must be a whole number'),
    }),
    z.strictObject({ ...rest, action: z.literal('delete') }),
  ])

export type BulkAction = z.infer<ReturnType<typeof actionsWith<Record<never, never>>>>

export const bulkActionRequest = actionsWith({
  selection,
  previewed: z
    .string()
    .regex(/^\d{1,15}\.[0-9a-f]{32}$/, '`previewed` must be the token of a preview')
    .optional()
    .describe("The preview's token. Without one, a row that cannot change stops them all."),
})

export const bulkPreviewRequest = actionsWith({
  selection,
  show: z.enum(rowFates, `\`show\` must be one of ${rowFates.join(', ')}`).default('changed'),
  ...paging,
})

export const bulkPreview = z.object({
  token: z.string(),
  counts: z.object({ changed: z.number(), unchanged: z.number(), refused: z.number() }),
  rows: z.array(recordChange.extend({ sku: z.string().nullable(), problem: z.enum(rowProblems).optional() })),
})
export type WireBulkPreview = z.infer<typeof bulkPreview>
