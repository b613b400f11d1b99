/** Invoices and credit notes, as they are issued and for ever after. */
import type { Language } from './languages'
import type { PaymentMethod } from './models'
import { toLatinDigits } from './text'
import { type SaleLine, sumOf, type VatShare } from './vat'

/** What Moroccan law asks an invoice to say of its seller. */
export const legalMentionNames = [
  'legalName',
  'legalForm',
  'legalAddress',
  'ice',
  'taxId',
  'professionalTax',
  'tradeRegister',
  'cnss',
] as const
export type LegalMention = (typeof legalMentionNames)[number]
export type LegalMentions = Record<LegalMention, string | null>

/** Every seller has these. A sole trader may lack the others. */
const essentialMentions = ['legalAddress', 'ice', 'taxId', 'professionalTax'] as const

export const missingMentions = (mentions: LegalMentions): LegalMention[] =>
  essentialMentions.filter((name) => !mentions[name])

/** A company's 15 digits, however they were spaced. */
export function readIce(typed: string): string | null {
  const digits = toLatinDigits(typed).replace(/[\s\p{Cf}.-]/gu, '')
  return /^\d{15}$/.test(digits) ? digits : null
}

export interface Seller extends LegalMentions {
  name: string
  phone: string | null
}

/** How the shop appears on its papers today. */
export interface Letterhead {
  seller: Seller
  logo: string | null
  language: Language | null
}

export interface Business {
  name: string
  ice: string
}

export interface Buyer {
  name: string
  address: string
  city: string
  ice: string | null
}

export interface InvoiceLine extends SaleLine {
  title: string
  sku: string | null
  discountCentimes: number
  vatRate: number
}

/** All include VAT, and are positive on a credit note too. */
export interface InvoiceAmounts {
  lines: InvoiceLine[]
  deliveryCentimes: number
  vat: VatShare[]
}

export interface InvoiceContent extends InvoiceAmounts {
  orderNumber: number
  /** On a credit note, the reference of the invoice that it corrects. */
  corrects: string | null
  seller: Seller
  buyer: Buyer
  paymentMethod: PaymentMethod
  couponName: string | null
  deliveryVatRate: number
}

/** Each has its own series of numbers. */
export const invoiceKinds = ['invoice', 'creditNote'] as const
export type InvoiceKind = (typeof invoiceKinds)[number]

export interface Invoice extends InvoiceContent {
  id: string
  kind: InvoiceKind
  number: number
  day: string
  orderId: string
}

// Facture and avoir.
const prefixes: Record<InvoiceKind, string> = { invoice: 'F', creditNote: 'A' }

/** The number as it is printed: `F-000042`. */
export const referenceOf = ({ kind, number }: Pick<Invoice, 'kind' | 'number'>): string =>
  `${prefixes[kind]}-${String(number).padStart(6, '0')}`

/** How a paper counts in the accounts. */
export const signOf = ({ kind }: Pick<Invoice, 'kind'>): 1 | -1 => (kind === 'invoice' ? 1 : -1)

export const totalOf = ({ vat }: Pick<Invoice, 'vat'>): number => sumOf(vat, (share) => share.totalCentimes)
export const vatOf = ({ vat }: Pick<Invoice, 'vat'>): number => sumOf(vat, (share) => share.vatCentimes)
