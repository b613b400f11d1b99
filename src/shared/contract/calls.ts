import { z } from 'zod'
import { limits } from '../limits'
import { orderStatuses, reasonsFor } from '../order-status'
import { id, idParams, text } from './common'
import { customer } from './customers'
import { order } from './orders'

export const seatParams = z.object({
  seat: id('Seat').describe('Any id of your making, the same for as long as you go on calling.'),
})
export const seatOrderParams = seatParams.extend(idParams('Order').shape)

export const nextCallRequest = z.strictObject({
  skip: z
    .array(id('Order'))
    .max(limits.skippedCallsMax, `Skip at most ${limits.skippedCallsMax} orders`)
    .default([])
    .describe('Orders whose customers are passed over.'),
  prefer: id('Order').optional().describe('Comes first, if it is due and nobody holds its customer.'),
})

const note = text('Note', { max: limits.noteMax }).optional()

export const callOutcome = z.discriminatedUnion(
  'outcome',
  [
    z.strictObject({ outcome: z.literal('confirmed') }),
    z.strictObject({ outcome: z.literal('noAnswer') }),
    z.strictObject({
      outcome: z.literal('callBack'),
      at: z.iso.datetime({ offset: true, error: 'at must be a time such as 2026-12-31T18:30:00Z' }).max(40),
      note,
    }),
    z.strictObject({
      outcome: z.literal('cancelled'),
      reason: z.enum(reasonsFor.cancelled, `Reason must be one of ${reasonsFor.cancelled.join(', ')}`),
      note,
    }),
  ],
  'The outcome is confirmed, noAnswer, callBack or cancelled',
)

export const callProgress = z.object({
  attempts: z.number().describe('Calls that nobody answered.'),
  callAt: z.string().nullable(),
  isPromised: z.boolean().describe('The customer asked to be called at `callAt`.'),
  note: z.string().nullable(),
})

export const callQueue = z.object({ due: z.number(), later: z.number(), nextAt: z.string().nullable() })

const duplicate = z.object({
  id: z.string(),
  number: z.number(),
  status: z.enum(orderStatuses),
  createdAt: z.string(),
})

export const callTurn = z
  .object({
    call: callProgress
      .extend({ order, customer: customer.nullable(), duplicates: z.array(duplicate) })
      .nullable(),
    queue: callQueue,
  })
  .meta({ id: 'CallTurn' })
export type WireCallTurn = z.infer<typeof callTurn>
