import { z } from 'zod'
import { entities } from '../models'
import { named, paging } from './common'

export const recordChange = z
  .object({
    entity: z.enum(entities),
    id: z.string(),
    label: z.string(),
    kind: z.enum(['create', 'update', 'delete', 'event']),
    fields: z.array(z.object({ field: z.string(), was: z.unknown(), now: z.unknown() })),
    names: z
      .record(z.string(), z.string())
      .optional()
      .describe('Of the categories and brands in `fields`, by id.'),
  })
  .meta({ id: 'RecordChange' })

export const activity = z
  .object({
    _id: z.string(),
    action: z.string(),
    subject: z
      .string()
      .describe('For an `undo` or a `redo`, the action that it concerns; else the same as `action`.'),
    entity: z.enum(entities),
    user: named.nullable().describe('Null for the command line.'),
    note: z.string().nullable(),
    batch: z.string().nullable(),
    canUndo: z.boolean(),
    undoneBy: z.string().nullable(),
    isUndone: z.boolean().describe('False again once it has been redone.'),
    isPartial: z.boolean().describe('Its last undo or redo left some rows.'),
    reverseWith: z.string().nullable().describe('The activity to undo, in order to undo or redo this one.'),
    createdAt: z.string(),
    changeCount: z.number(),
    changes: z.array(recordChange),
  })
  .meta({ id: 'Activity' })
export type WireActivity = z.infer<typeof activity>

export const changesQuery = z.object(paging)

export const undoRequest = z.object({
  skipConflicts: z
    .boolean('skipConflicts must be true or false')
    .default(false)
    .describe('Undo the rest, and leave the rows in conflict for a later undo.'),
})
