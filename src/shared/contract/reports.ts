import { z } from 'zod'
import { addDays, isDay } from '../calendar'
import { periodDaysMax } from '../reports'

function day(name: string) {
  const message = `${name} must be a date such as 2026-12-31`
  return z.string(message).refine((text) => isDay(text) && text >= '1970' && text < '9000', {
    error: message,
    abort: true,
  })
}

export const period = z
  .object({ from: day('from'), to: day('to') })
  .refine(({ from, to }) => from <= to, { error: 'The period ends before it begins', path: ['to'] })
  .refine(({ from, to }) => to < addDays(from, periodDaysMax), {
    error: `A period has at most ${periodDaysMax} days`,
    path: ['to'],
  })

export const waitingWork = z.object({
  callDue: z.number(),
  toPack: z.number(),
  toHandOver: z.number(),
  returnAwaited: z.number(),
  cashOwed: z.number().optional().describe('By couriers. For admins and managers only.'),
})
export type WireWaitingWork = z.infer<typeof waitingWork>

const tally = z.object({
  placed: z.number(),
  sold: z.number().describe('Confirmed, packed, shipped or delivered.'),
  confirmed: z.number(),
  dropped: z.number().describe('Cancelled without ever being confirmed.'),
  delivered: z.number(),
  refused: z.number(),
  sales: z.number().describe('The total of the sold orders.'),
})
const named = { id: z.string(), name: z.string() }

export const salesReport = z
  .object({
    total: tally,
    spans: z.array(tally.extend({ from: z.string(), to: z.string() })),
    cities: z.array(tally.extend({ name: z.string() })),
    couriers: z.array(
      z.object({ ...named, carried: z.number(), delivered: z.number(), refused: z.number() }),
    ),
    bestSellers: z.array(z.object({ ...named, units: z.number(), orders: z.number(), sales: z.number() })),
  })
  .meta({ id: 'SalesReport' })
export type WireSalesReport = z.infer<typeof salesReport>
