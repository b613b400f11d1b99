import { z } from 'zod'
import { usualCityName } from '../cities'
import { languages } from '../languages'
import { limits } from '../limits'
import { cardStates, couponProblems, orderSources } from '../models'
import { orderStatuses, reasonsFor } from '../order-status'
import { cardProviders } from '../settings'
import { product } from './catalog'
import { count, id, named, number, phone, selection, stored, successOf, text } from './common'

const line = { _id: z.string(), quantity: z.number(), color: z.string().optional(), price: z.number() }

export const address = z.object({
  details: z.string(),
  phone: z.string(),
  city: z.string(),
  postalCode: z.string(),
})

export const cart = z
  .object({
    ...stored,
    user: z.string(),
    cartItems: z.array(z.object({ ...line, product })),
    totalCartPrice: z.number(),
    totalPriceAfterDiscount: z.number().optional(),
    coupon: z.string().optional(),
    couponProblem: z
      .object({ coupon: z.string(), reason: z.enum(couponProblems), minTotal: z.number().optional() })
      .optional()
      .describe('Why the coupon that was applied gives no discount now.'),
    pendingPayment: z.object({ url: z.string().nullable() }).optional(),
  })
  .meta({ id: 'Cart' })
export type WireCart = z.infer<typeof cart>
export const cartAnswer = successOf(cart).extend({ numberOfCartItems: z.number() })

const city = text('City', { max: limits.cityMax }).transform(usualCityName)

export const checkoutQuery = z.object({ city: city.optional().describe("The last order's, unless given.") })
export const checkout = z.object({
  cart,
  lastAddress: address.optional(),
  shippingPrice: z.number(),
  totalOrderPrice: z.number(),
})
export type WireCheckout = z.infer<typeof checkout>

export const newCartLine = z.object({
  productId: id('Product'),
  color: text('Colour', { max: 20 }).nullish(),
})
export const cartLineEdit = z.object({ quantity: count('Quantity', 1).optional() })
export const couponCode = z.object({ coupon: text('Coupon', { min: 1, max: 200 }) })
export const wishlistEntry = z.object({ productId: id('Product') })

export const shippingAddress = z.object(
  {
    details: text('Address', { min: 1, max: limits.noteMax }),
    phone,
    city: city.default(''),
    postalCode: text('Postal code', { max: 20 }).default(''),
  },
  'A shipping address is required',
)
export const newOrder = z.object({
  shippingAddress,
  expectedTotal: number('Expected total')
    .optional()
    .describe('The total that the shopper saw, delivery included.'),
})
export type WireNewOrder = z.infer<typeof newOrder>

export const checkoutSession = z.object({
  status: z.literal('success'),
  session: z.object({ url: z.string() }),
})
export const paymentStatus = z.object({
  state: z.enum(cardStates),
  orderNumber: z.number(),
  total: z.number(),
})
export type WirePaymentStatus = z.infer<typeof paymentStatus>
export const paymentResolution = z.strictObject({
  resolution: z.enum(['accept', 'refunded'], 'The resolution is accept or refunded'),
})

const status = z.enum(orderStatuses, `Status must be one of ${orderStatuses.join(', ')}`)

const reasons = [...new Set(Object.values(reasonsFor).flat())]
const reason = z.enum(reasons, `Reason must be one of ${reasons.join(', ')}`)

export const order = z
  .object({
    ...stored,
    id: z.string(),
    number: z.number(),
    status,
    source: z.enum(orderSources),
    user: named.extend({ username: z.string(), email: z.string(), phone: z.string().optional() }),
    cartItems: z.array(
      z.object({
        ...line,
        product: z.object({
          _id: z.string(),
          id: z.string(),
          title: z.string(),
          sku: z.string().optional(),
          barcode: z.string().optional(),
          imageCover: z.string().optional(),
          category: named.nullable(),
          brand: named.nullable(),
        }),
      }),
    ),
    language: z.enum(languages),
    shippingAddress: address,
    coupon: z.object({ name: z.string(), discount: z.number() }).optional(),
    subtotalPrice: z.number(),
    discountPrice: z.number(),
    taxPrice: z.number().describe('Always 0: prices include VAT.'),
    shippingPrice: z.number(),
    totalOrderPrice: z.number(),
    paymentMethodType: z.enum(['cash', 'card']),
    card: z
      .object({
        provider: z.enum(cardProviders),
        state: z.enum(cardStates),
        reference: z.string().optional(),
        received: z.number().optional(),
      })
      .optional(),
    isPaid: z.boolean(),
    paidAt: z.string().optional(),
    isDelivered: z.boolean(),
    isDeliverd: z.boolean(),
    deliveredAt: z.string().optional(),
    confirmedAt: z.string().optional(),
    shippedAt: z.string().optional(),
    reason: reason.optional().describe('Why it was cancelled or refused. For staff only.'),
    reasonNote: z.string().optional(),
  })
  .meta({ id: 'Order' })
export type WireOrder = z.infer<typeof order>

const step = {
  status,
  reason: reason.optional(),
  note: text('Note', { max: limits.noteMax }).optional(),
  from: status.optional().describe('The status that you saw. From any other, the answer is 409.'),
}
export const orderStep = z.strictObject(step)

const skipRefused = z
  .boolean('skipRefused must be true or false')
  .default(false)
  .describe('Leave the orders that cannot take the step, and move the rest.')

export const orderSelectionAction = z.discriminatedUnion('action', [
  z.strictObject({ selection, skipRefused, action: z.literal('pay') }),
  z.strictObject({ selection, skipRefused, action: z.literal('status'), ...step }),
])
