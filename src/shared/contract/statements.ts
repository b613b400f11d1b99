import { z } from 'zod'
import { meanings, statementFields, statementNotes, verdicts } from '../parcels'
import { sheetColumn, sheetRead, sheetReading } from './imports'

export const statementReading = sheetReading.extend({
  mapping: z
    .record(z.string().regex(/^\d{1,4}$/), z.enum(statementFields).nullable())
    .optional()
    .describe("Corrections, by the column's index from 0. Null leaves a column out."),
  words: z
    .record(z.string().max(200), z.enum(meanings))
    .optional()
    .describe("What the courier's status words mean."),
})
export type StatementReading = z.infer<typeof statementReading>

export const statementQuery = z.object({
  reading: z
    .string('Give reading only once')
    .optional()
    .describe('JSON with any of `mapping`, `words`, `encoding`, `sheet` and `decimalMark`.'),
  plan: z
    .string('Give plan only once')
    .optional()
    .describe("A dry run's. If the import would now differ, the answer is 409."),
})

const line = z.object({
  row: z.number(),
  verdict: z.enum(verdicts),
  reference: z.string().describe('The tracking or order number, as written.'),
  word: z.string(),
  order: z.object({ _id: z.string(), number: z.number(), status: z.string() }).optional(),
  due: z.number().optional(),
  cash: z.number().optional().describe('As written.'),
  fee: z.number().optional(),
  gap: z.number().optional().describe('What stays owed after this line; below zero, what was paid too much.'),
  notes: z.array(z.enum(statementNotes)),
  problem: z.string().optional(),
})
export type StatementLine = z.infer<typeof line>

export const statementRun = z
  .object({
    plan: z.string().describe('A digest of everything that the import records.'),
    file: sheetRead.extend({
      columns: z.array(sheetColumn.extend({ field: z.enum(statementFields).nullable() })),
      words: z.array(z.object({ word: z.string(), meaning: z.enum(meanings).nullable(), lines: z.number() })),
      isUsable: z
        .boolean()
        .describe('It has a column that names the parcel, and one for its status or cash.'),
      warnings: z.array(z.string()),
    }),
    lines: z.array(line),
    recorded: z.number().describe('How many lines are news.'),
    collected: z.number(),
    fees: z.number(),
  })
  .meta({ id: 'StatementRun' })
export type StatementRun = z.infer<typeof statementRun>
