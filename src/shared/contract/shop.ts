import { z } from 'zod'
import { entities } from '../models'
import { named } from './common'

export const meta = z.object({
  product: z.literal('hanout'),
  version: z.string(),
  capabilities: z.array(z.string()),
  shop: z.object({
    name: z.string(),
    isDemo: z.boolean(),
    needsSetup: z.boolean(),
    cropWidthMax: z.number(),
  }),
})
export type Meta = z.infer<typeof meta>

export const activity = z
  .object({
    _id: z.string(),
    action: z.string(),
    user: named.nullable().describe('Null for the command line.'),
    note: z.string().nullable(),
    batch: z.string().nullable(),
    canUndo: z.boolean(),
    undoneBy: z.string().nullable(),
    createdAt: z.string(),
    changeCount: z.number(),
    changes: z.array(
      z.object({
        entity: z.enum(entities),
        id: z.string(),
        label: z.string(),
        kind: z.enum(['create', 'update', 'delete']),
        fields: z.array(z.object({ field: z.string(), was: z.unknown(), now: z.unknown() })),
      }),
    ),
  })
  .meta({ id: 'Activity' })
export type WireActivity = z.infer<typeof activity>
