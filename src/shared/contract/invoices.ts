import { z } from 'zod'
import { isDay } from '../calendar'
import { invoiceKinds, readIce } from '../invoices'
import { languages } from '../languages'
import { limits } from '../limits'
import { orNone, selection, text } from './common'

const badIce = 'An ICE has 15 digits'
const ice = z
  .string(badIce)
  .overwrite((typed) => readIce(typed) ?? typed)
  .regex(/^\d{15}$/, badIce)

const mention = (label: string) => orNone(text(label, { max: limits.legalMentionMax }))

export const legalMentions = z.object({
  legalName: mention('Legal name'),
  legalForm: mention('Legal form'),
  legalAddress: mention('Address'),
  ice: orNone(ice),
  taxId: mention('IF'),
  professionalTax: mention('TP'),
  tradeRegister: mention('RC'),
  cnss: mention('CNSS'),
})

const seller = legalMentions.extend({ name: z.string(), phone: z.string().nullable() })

export const letterhead = z.object({
  seller,
  logo: z.string().nullable(),
  language: z.enum(languages).nullable(),
})

export const invoice = z
  .object({
    _id: z.string(),
    kind: z.enum(invoiceKinds),
    number: z.number().describe('From 1, without gaps. Invoices and credit notes are counted apart.'),
    reference: z.string().describe('The number as it is printed.'),
    day: z.string(),
    orderId: z.string(),
    orderNumber: z.number(),
    corrects: z.string().nullable().describe("On a credit note, its invoice's reference."),
    seller,
    buyer: z.object({ name: z.string(), address: z.string(), city: z.string(), ice: z.string().nullable() }),
    paymentMethod: z.enum(['cash', 'card']),
    couponName: z.string().nullable(),
    lines: z.array(
      z.object({
        id: z.string(),
        title: z.string(),
        sku: z.string().nullable(),
        quantity: z.number(),
        price: z.number(),
        discount: z.number().describe("The whole line's share of the order's discount."),
        vatRate: z.number(),
      }),
    ),
    delivery: z.number(),
    deliveryVatRate: z.number(),
    vat: z.array(z.object({ rate: z.number(), total: z.number(), vat: z.number() })),
    total: z.number(),
  })
  .meta({ id: 'Invoice', description: 'Prices include VAT. Amounts are positive on a credit note too.' })
export type WireInvoice = z.infer<typeof invoice>

export const invoiceRequest = z.object({
  business: z
    .strictObject({ name: text('Company name', { min: 1, max: limits.legalMentionMax }), ice })
    .optional()
    .describe('Makes the invoice out to a company.'),
})

export const ofSelection = z.strictObject({ selection })

export const invoicingPlan = z.object({
  toIssue: z.number(),
  invoiced: z.number().describe('These have an invoice already.'),
  skipped: z.number().describe('Cancelled, returned or waiting for a card, and never invoiced.'),
})
export type InvoicingPlan = z.infer<typeof invoicingPlan>

const badMonth = 'A month is written 2026-12'

export const workbookQuery = z.object({
  month: z.string(badMonth).refine((month) => month.startsWith('2') && isDay(`${month}-01`), badMonth),
  lang: z.enum(languages, `lang must be one of ${languages.join(', ')}`).optional(),
})
