/** The order desk's calls: entering an order, changing one, and notes. */
import { z } from 'zod'
import { usualCityName } from '../cities'
import { languages } from '../languages'
import { limits } from '../limits'
import { couponProblems } from '../models'
import { orderStatuses } from '../order-status'
import { count, dirhams, id, number, phone, text } from './common'

const line = z.object({
  _id: id('Line').optional().describe('Of a line that the order already has.'),
  productId: id('Product'),
  color: text('Colour', { max: 20 }).nullish(),
  quantity: count('Quantity', 1),
  price: dirhams('Price')
    .optional()
    .describe("A kept line's own, or today's, unless an admin or a manager gives another."),
})
export type WireDraftLine = z.infer<typeof line>

const lines = z
  .array(line, 'cartItems must be a list')
  .max(limits.cartLinesMax, `An order has at most ${limits.cartLinesMax} lines`)
const cartItems = lines.min(1, 'An order needs at least one line')
const name = text('Name', limits.personName)
const language = z.enum(languages, `Language must be one of ${languages.join(', ')}`)
const coupon = text('Coupon', { min: 1, max: 200 }).optional()
const details = text('Address', { min: 1, max: limits.noteMax })
const city = text('City', { max: limits.cityMax }).transform(usualCityName)
const postalCode = text('Postal code', { max: 20 })
const shippingPrice = dirhams('Delivery fee', { zeroAllowed: true })
  .nullish()
  .describe("Null is the shop's fee for the city.")
const expectedTotal = number('Expected total')
  .optional()
  .describe('The total on the screen. At any other, the answer is 409.')

export const enteredOrder = z.strictObject({
  name,
  shippingAddress: z.strictObject(
    { details, phone, city: city.default(''), postalCode: postalCode.default('') },
    'A shipping address is required',
  ),
  cartItems,
  coupon,
  shippingPrice,
  language: language.default('fr'),
  source: z.enum(['phone', 'whatsapp'], 'Source is phone or whatsapp').default('phone'),
  status: z.enum(['new', 'confirmed'], 'An order is entered as new or confirmed').default('new'),
  expectedTotal,
})
export type WireEnteredOrder = z.infer<typeof enteredOrder>

const changes = z.strictObject({
  name: name.optional(),
  language: language.optional(),
  shippingAddress: z.strictObject({ details, phone, city, postalCode }).partial().optional(),
  cartItems: cartItems.optional().describe('All the lines that the order is to have.'),
  shippingPrice,
})
export type WireOrderChanges = z.infer<typeof changes>

export const orderEdit = changes.extend({
  expectedTotal,
  was: changes
    .optional()
    .describe(
      'The values that the editor saw. If a changed field holds another value by now, the answer is 409.',
    ),
})

export const basket = z.strictObject({
  order: id('Order').optional().describe('The order that is being changed.'),
  cartItems: lines,
  city: city.default(''),
  phone: phone.optional(),
  coupon,
  shippingPrice,
})
export type WireBasket = z.infer<typeof basket>

export const quote = z.object({
  subtotalPrice: z.number(),
  discountPrice: z.number(),
  shippingPrice: z.number(),
  totalOrderPrice: z.number(),
  couponProblem: z.object({ reason: z.enum(couponProblems), minTotal: z.number().optional() }).optional(),
  products: z.array(
    z.object({ _id: z.string(), price: z.number(), available: z.number(), colors: z.array(z.string()) }),
  ),
})
export type WireQuote = z.infer<typeof quote>

export const orderNote = z.strictObject({ text: text('Note', { min: 1, max: limits.noteMax }) })

export const orderCounts = z.record(z.enum(['all', ...orderStatuses]), z.number())
