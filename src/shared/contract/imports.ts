import { z } from 'zod'
import { shownFields } from '../dry-runs'
import { languages } from '../languages'
import { decimalMarks } from '../numbers'
import { dialects, encodings, fileFields } from '../product-files'

/** How to read a CSV file or a workbook, where the guess is wrong. */
export const sheetReading = z.strictObject({
  encoding: z.enum(encodings).optional(),
  sheet: z.string().max(200).optional(),
  decimalMark: z.enum(decimalMarks).optional().describe('Settles numbers such as `1,800`.'),
  language: z.enum(languages).optional().describe('Of the errors and warnings.'),
})

/** How it was read. */
export const sheetRead = z.object({
  encoding: z.enum(encodings).nullable(),
  isEncodingGuessed: z.boolean(),
  sheets: z.array(z.string()),
  sheet: z.string().nullable(),
})

export const sheetColumn = z.object({ index: z.number(), heading: z.string(), samples: z.array(z.string()) })

export const importOptions = sheetReading.extend({
  mapping: z
    .record(z.string().regex(/^\d{1,4}$/), z.enum(fileFields).nullable())
    .optional()
    .describe("Corrections, by the column's index from 0. Null leaves a column out."),
  clearEmpty: z
    .boolean()
    .optional()
    .describe('An empty cell clears its field, where the field may be empty.'),
})
export type ImportOptions = z.infer<typeof importOptions>

export const importRun = z.strictObject({
  plan: z
    .string()
    .max(100)
    .describe("The dry run's `plan`. If the import would now do anything else, it stops."),
  skipBadRows: z.boolean().optional(),
  fetchPictures: z.boolean().optional(),
})
export type ImportRun = z.infer<typeof importRun>

const importedFile = sheetRead.extend({
  format: z.enum(['csv', 'xlsx']),
  dialect: z.enum(dialects),
  columns: z.array(sheetColumn.extend({ field: z.enum(fileFields).nullable(), isStructural: z.boolean() })),
})
export type ImportedFile = z.infer<typeof importedFile>

const shownValue = z.union([z.string(), z.number(), z.array(z.string()), z.null()])
export type ShownValue = z.infer<typeof shownValue>

export const importedChange = z.object({
  row: z.number(),
  kind: z.enum(['create', 'update']),
  title: z.string(),
  sku: z.string().nullable(),
  fields: z.partialRecord(z.enum(shownFields), z.object({ was: shownValue, now: shownValue })),
})
export type ImportedChange = z.infer<typeof importedChange>

export const importProblem = z.object({
  row: z.number(),
  column: z.string().describe("The column's heading, or empty for a whole row."),
  code: z.string(),
  message: z.string(),
})
export type ImportProblem = z.infer<typeof importProblem>

const newNames = z.object({ count: z.number(), first: z.array(z.string()) })

const dryRun = z.object({
  plan: z.string().describe('A digest of every change.'),
  file: importedFile,
  created: z.number(),
  updated: z.number(),
  unchanged: z.number(),
  errors: z.number(),
  warnings: z.number(),
  badRows: z.number(),
  hasFileErrors: z.boolean().describe('Some errors are about whole columns, and cannot be skipped.'),
  pictures: z.number().describe('How many the products would gain, if asked for.'),
  fields: z.array(z.enum(shownFields)).describe('Those that change in some row.'),
  newGroups: z.object({ category: newNames, subCategory: newNames, brand: newNames }),
})
export type DryRun = z.infer<typeof dryRun>

const pictureTally = z.object({ added: z.number(), failed: z.number() })

const importStages = ['reading', 'checking', 'staging', 'writing', 'pictures'] as const
export type ImportStage = (typeof importStages)[number]

export const importState = z
  .object({
    id: z.string(),
    fileName: z.string(),
    options: importOptions,
    progress: z
      .object({ stage: z.enum(importStages), fraction: z.number() })
      .optional()
      .describe('While at work.'),
    dryRun: dryRun.optional(),
    stopped: z
      .object({ code: z.string(), message: z.string() })
      .optional()
      .describe('Why the last step ended early: `cancelled`, `shop-changed`, or the code of a refusal.'),
    outcome: z
      .object({ activity: z.string().nullable(), pictures: pictureTally.optional() })
      .optional()
      .describe('Present once the dry run has been carried out.'),
  })
  .meta({ id: 'Import' })
export type ImportState = z.infer<typeof importState>

export const importLists = ['changes', 'errors', 'warnings', 'pictureFailures'] as const
export type ImportList = (typeof importLists)[number]
