import { z } from 'zod'
import { idPattern } from '../ids'
import { limits } from '../limits'
import { entities } from '../models'
import { toDirhams } from '../money'
import { normalisePhone } from '../phone'
import { fold } from '../text'
import { isVatRate } from '../vat'

/** Dozens of routes take the same few kinds of id, and every schema made slows the start. */
const idSchemas = new Map<string, z.ZodString>()

export function id(label: string): z.ZodString {
  const message = `Invalid ${label} ID Format`
  const schema = idSchemas.get(label) ?? z.string(message).regex(idPattern, message).toLowerCase()
  idSchemas.set(label, schema)
  return schema
}

export const idParams = (label: string) => z.object({ id: id(label) })

export function text(label: string, { min = 0, max }: { min?: number; max: number }) {
  const anyText = z.string({
    error: (issue) => (issue.input === undefined ? `${label} is required` : `${label} must be text`),
  })
  return anyText.check(
    z.trim(),
    z.minLength(min, min === 1 ? `${label} is required` : `${label} must have at least ${min} characters`),
    z.maxLength(max, `${label} must have at most ${max} characters`),
    z.refine((value) => !value.includes('\0'), `${label} must not hold a NUL character`),
    // Text pasted from Arabic can be all direction marks, which `trim` leaves.
    z.refine((value) => min === 0 || value.length < min || fold(value) !== '', `${label} is required`),
  )
}

export const number = (label: string) =>
  z.number({
    error: (issue) => (issue.input === undefined ? `${label} is required` : `${label} must be a number`),
  })

/** Forms send numbers as text. Only plain decimals count: `Number` alone would also take `0x10` and `''`. */
export const orNumericText = <Schema extends z.ZodType>(schema: Schema) =>
  z.preprocess(
    (value) => (typeof value === 'string' && /^-?\d+(\.\d+)?$/.test(value.trim()) ? Number(value) : value),
    schema,
  )

/** A blank box means that there is none. */
export const orNone = <Schema extends z.ZodType>(schema: Schema) =>
  z.preprocess(
    (value) => (typeof value === 'string' && value.trim() === '' ? null : value),
    schema.nullable(),
  )

export const hasTwoDecimals = (value: number): boolean =>
  Math.abs(value * 100 - Math.round(value * 100)) < 1e-6

export function dirhams(label: string, { zeroAllowed = false } = {}) {
  const most = toDirhams(limits.priceMaxCentimes)
  return orNumericText(
    number(label)
      .min(zeroAllowed ? 0 : 0.01, zeroAllowed ? `${label} cannot be negative` : `${label} must be above 0`)
      .max(most, `${label} must be at most ${most}`)
      .refine(hasTwoDecimals, `${label} must have at most two decimals`),
  )
}

export const count = (label: string, min: number, max: number = limits.quantityMax) =>
  orNumericText(
    number(label)
      .int(`${label} must be a whole number`)
      .min(min, `${label} must be at least ${min}`)
      .max(max, `${label} must be at most ${max}`),
  )

export const vatRate = orNumericText(
  number('VAT rate').refine(isVatRate, `A VAT rate is 0, or a percentage from 1 to ${limits.vatRateMax}`),
)

const notMoroccan = 'accept only morrocan phone numbers'
export const phone = z
  .string('Phone Required')
  .max(40, notMoroccan)
  .transform((typed, context) => {
    const normalised = normalisePhone(typed)
    if (normalised === null) context.addIssue({ code: 'custom', message: notMoroccan })
    return normalised ?? z.NEVER
  })

export const seenValues = z
  .record(z.string(), z.unknown())
  .optional()
  .describe(
    'The values that the editor saw. If a changed field holds another value by now, the answer is 409.',
  )

export const stored = { _id: z.string(), createdAt: z.string(), updatedAt: z.string() }
export const named = z.object({ _id: z.string(), name: z.string() })

const parameter = (description: string) =>
  z.string('Give this parameter only once').optional().describe(description)

export const listQuery = z.looseObject({
  page: parameter('From 1.'),
  limit: parameter(`Rows a page: ${limits.pageSize.default} unless given, at most ${limits.pageSize.max}.`),
  sort: parameter('Comma-separated fields, with `-` in front for descending. Newest first unless given.'),
  keyword: parameter('Plain text. Case, accents and Arabic letter forms are ignored.'),
  fields: parameter('Comma-separated fields to return.'),
})

/** For rows that come in one order, and have no filters. */
export const paging = {
  page: count('Page', 1).default(1),
  limit: count('Limit', 1, limits.pageSize.max).default(limits.pageSize.default),
}

export const listOf = <Item extends z.ZodType>(item: Item) =>
  z.object({
    results: z.number(),
    total: z.number(),
    paginationResult: z.object({ currentPage: z.number(), limit: z.number(), numberOfPages: z.number() }),
    data: z.array(item),
  })
export type WireList<Item> = Omit<z.infer<ReturnType<typeof listOf>>, 'data'> & { data: Item[] }

export const oneOf = <Item extends z.ZodType>(item: Item) =>
  z.object({ success: z.literal(true), data: item })
export const createdOf = <Item extends z.ZodType>(item: Item) => z.object({ data: item })
export const successOf = <Item extends z.ZodType>(item: Item) =>
  z.object({
    status: z.literal('success'),
    message: z.string().optional(),
    results: z.number().optional(),
    data: item,
  })
export const nothing = z.void().describe('No body.')

const selectedIds = z.array(id('Row')).max(limits.selectionMax, `Select at most ${limits.selectionMax} rows`)
export const selection = z.union(
  [
    z.strictObject({ ids: selectedIds }),
    z.strictObject({
      filter: z.string().max(4000).describe("The list's query string."),
      except: selectedIds.default([]),
      count: z
        .int()
        .optional()
        .describe('How many rows were selected. If it is another number by now, the answer is 409.'),
    }),
  ],
  'A selection is {ids} or {filter, except}, with well-formed ids',
)
export type WireSelection = z.infer<typeof selection>

export const deleteSelection = z.strictObject({ selection, action: z.literal('delete') })

export const bulkAnswer = createdOf(z.object({ activity: z.string().nullable(), changed: z.number() }))
export type WireBulkAnswer = z.infer<typeof bulkAnswer>

const details = z.record(z.string(), z.union([z.string(), z.number()])).optional()

export const failure = z
  .object({
    status: z.enum(['fail', 'error']).optional(),
    code: z.string().optional().describe('Names the reason; stable across languages and releases.'),
    message: z.string().optional(),
    details,
    conflicts: z
      .array(
        z.object({
          id: z.string(),
          field: z.string(),
          was: z.unknown(),
          now: z.unknown(),
          entity: z.enum(entities).optional(),
          label: z.string().optional(),
          code: z.string().optional().describe('The rule in the way, when it is not simply a later change.'),
          reason: z.string().optional(),
        }),
      )
      .optional(),
    refused: z
      .array(z.object({ id: z.string(), field: z.string(), code: z.string(), message: z.string(), details }))
      .optional()
      .describe('Every row of a bulk change that breaks a rule.'),
    errors: z
      .array(
        z.object({
          type: z.literal('field'),
          value: z.unknown().optional(),
          msg: z.string(),
          path: z.string(),
          location: z.string(),
        }),
      )
      .optional(),
  })
  .meta({ id: 'Failure', description: 'A refusal has `message`; broken field rules come as `errors`.' })
export type WireFailure = z.infer<typeof failure>
