import { z } from 'zod'
import { limits } from '../limits'
import { text } from './common'

export const customer = z
  .object({
    _id: z.string().describe('The phone number, with zeros in front to make 24 digits.'),
    phone: z.string(),
    name: z.string(),
    city: z.string(),
    orderCount: z.number(),
    deliveries: z.number(),
    refusals: z.number(),
    refusalRate: z.number().nullable().describe('From 0 to 1. Null until a parcel is delivered or refused.'),
    spent: z.number().describe('On the orders that are delivered.'),
    createdAt: z.string(),
    lastOrderAt: z.string(),
    blacklistReason: z.string().nullable(),
  })
  .meta({ id: 'Customer' })
export type WireCustomer = z.infer<typeof customer>

export const blacklisting = z.strictObject({
  reason: text('Reason', { min: 1, max: limits.blacklistReasonMax })
    .nullable()
    .describe('Null takes the number off the blacklist.'),
})
