import { z } from 'zod'
import { credentials, email, user } from './accounts'
import { savedAddress } from './addresses'
import { review } from './catalog'
import { phone } from './common'
import { customer } from './customers'
import { invoice } from './invoices'
import { order } from './orders'

export const person = z
  .strictObject({ email: email.optional(), phone: phone.optional() })
  .refine((given) => given.email ?? given.phone, {
    path: ['email'],
    error: 'Give an e-mail or a phone number',
  })

export const ownErasure = credentials.pick({ password: true })

export const holdings = z
  .object({
    name: z.string(),
    hasAccount: z.boolean(),
    orders: z.number(),
    openOrders: z.array(z.number()).describe('The numbers of the orders that must end before an erasure.'),
    invoices: z.number().describe('Invoices and credit notes, which an erasure keeps.'),
    reviews: z.number(),
    isBlacklisted: z.boolean(),
    otherEmails: z.array(z.string()).describe('Of other accounts that ordered to this phone, or gave it.'),
    otherPhones: z.array(z.string()).describe("This account's other numbers, where further orders went."),
  })
  .meta({ id: 'Holdings' })
export type Holdings = z.infer<typeof holdings>

const item = z.object({ title: z.string(), color: z.string().nullish(), quantity: z.number().optional() })
const dated = { order: z.number(), at: z.string() }

export const personalData = z
  .object({
    shop: z.string(),
    exportedAt: z.string(),
    account: user.nullable(),
    orders: z.array(order),
    correctedDetails: z.array(z.object({ ...dated, field: z.string(), was: z.string() })),
    invoices: z.array(invoice),
    reviews: z.array(review),
    addresses: z.array(savedAddress),
    favorites: z.array(item),
    cart: z.array(item),
    signIns: z.array(
      z.object({ at: z.string(), address: z.string().nullable(), userAgent: z.string().nullable() }),
    ),
    recoveries: z.array(z.object({ at: z.string(), address: z.string() })),
    customers: z.array(customer).optional().describe('Only when staff export.'),
    notes: z
      .array(z.object({ ...dated, text: z.string() }))
      .optional()
      .describe('What staff wrote. Only when staff export.'),
  })
  .meta({ id: 'PersonalData' })
export type PersonalData = z.infer<typeof personalData>
