import { z } from 'zod'
import { limits } from '../limits'
import { parcelStates, trackingKeyOf, trackingPrefixPattern } from '../parcels'
import { count, dirhams, id, named, phone, seenValues, selection, stored, text } from './common'

export const newCourier = z.strictObject({
  name: text('Name', limits.taxonomyName),
  phone: phone.nullable().optional(),
  trackingPrefix: z
    .string('The prefix must be text')
    .regex(trackingPrefixPattern, 'The prefix takes at most 12 Latin letters, digits and dashes')
    .optional()
    .describe('A parcel without a tracking number gets this, then its order number.'),
  payoutDays: count('Days to pay', 1, 365).optional().describe('Cash that is owed for longer is overdue.'),
})
export const courierEdit = newCourier.partial().extend({ was: seenValues })

export const courier = z
  .object({
    ...stored,
    name: z.string(),
    phone: z.string().nullable(),
    trackingPrefix: z.string(),
    payoutDays: z.number(),
  })
  .meta({ id: 'Courier' })
export type WireCourier = z.infer<typeof courier>

const figure = z.object({ parcels: z.number(), amount: z.number() })
export type WireFigure = z.infer<typeof figure>

export const balance = z.object({
  courier,
  out: figure.describe('On their way, with the cash to collect.'),
  refused: figure.describe('Refused, and not scanned back in.'),
  owed: figure,
  overdue: figure,
  ages: z.array(figure).describe('What is owed since 0 to 7, 8 to 14, 15 to 30, and more days.'),
})
export type WireBalance = z.infer<typeof balance>

const trackingNumber = text('Tracking number', { max: limits.codeMax }).refine(
  (typed) => trackingKeyOf(typed) !== '' && !/\p{Cc}/u.test(typed),
  'A tracking number is one line, with a letter or a digit',
)

const recipient = { name: z.string(), phone: z.string(), city: z.string() }

export const parcel = z
  .object({
    ...stored,
    ...recipient,
    order: z.object({ _id: z.string(), number: z.number(), isPaid: z.boolean() }),
    courier: named,
    trackingNumber: z.string(),
    state: z.enum(parcelStates),
    due: z.number().describe('The cash to collect at the door.'),
    collected: z.number(),
    writtenOff: z.number(),
    fee: z.number().optional().describe('For those who may see costs.'),
    owed: z.number(),
    owedSince: z.string().nullable(),
    settledAt: z.string().nullable(),
  })
  .meta({ id: 'Parcel' })
export type WireParcel = z.infer<typeof parcel>

export const parcelEdit = z.strictObject({ trackingNumber, was: seenValues })

const cashActions = ['received', 'written-off', 'paid-to-shop'] as const
export type CashAction = (typeof cashActions)[number]

export const cashEntry = z.strictObject({
  selection,
  action: z.enum(cashActions, `action must be one of ${cashActions.join(', ')}`),
  amount: dirhams('Amount')
    .optional()
    .describe('For a part of what one parcel owes. All of it unless given.'),
  note: text('Note', { max: limits.noteMax }).optional(),
})

export const candidatesRequest = z.union(
  [z.strictObject({ selection }), z.strictObject({ code: text('Code', { min: 1, max: limits.codeMax }) })],
  'Give a selection of orders, or the code of a slip or a label',
)

export const candidate = z.object({
  ...recipient,
  _id: z.string(),
  number: z.number(),
  due: z.number(),
  obstacle: z.string().optional().describe('Why it cannot go: its status, or `awaiting-card`.'),
})
export type WireCandidate = z.infer<typeof candidate>

export const newHandOver = z.strictObject({
  courier: id('Courier'),
  parcels: z
    .array(
      z.strictObject({ order: id('Order'), trackingNumber: trackingNumber.optional() }),
      'List the parcels',
    )
    .min(1, 'Hand over at least one parcel')
    .max(limits.handOverMax, `Hand over at most ${limits.handOverMax} parcels at once`),
})
export type WireNewHandOver = z.infer<typeof newHandOver>

const batch = { ...stored, courier: named, by: z.string().nullable() }

export const handOver = z.object({ ...batch, parcels: z.number(), due: z.number() }).meta({ id: 'HandOver' })
export type WireHandOver = z.infer<typeof handOver>

export const sheetQuery = z.object({
  format: z.enum(['xlsx', 'csv'], 'format must be xlsx or csv').default('xlsx'),
})

export const statement = z
  .object({ ...batch, fileName: z.string(), lines: z.number(), collected: z.number(), fees: z.number() })
  .meta({ id: 'Statement' })
export type WireStatement = z.infer<typeof statement>
