import { z } from 'zod'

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
