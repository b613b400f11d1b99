import { z } from 'zod'
import { limits } from '../limits'
import { orderStatuses } from '../order-status'
import { product } from './catalog'
import { count, id, named, phone, selection, stored, successOf, text } from './common'

const line = { _id: z.string(), quantity: z.number(), color: z.string().optional(), price: z.number() }

export const cart = z
  .object({
    ...stored,
    user: z.string(),
    cartItems: z.array(z.object({ ...line, product })),
    totalCartPrice: z.number(),
    totalPriceAfterDiscount: z.number().optional(),
    coupon: z.string().optional(),
  })
  .meta({ id: 'Cart' })
export type WireCart = z.infer<typeof cart>
export const cartAnswer = successOf(cart).extend({ numberOfCartItems: z.number() })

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
    city: text('City', { max: 80 }).default(''),
    postalCode: text('Postal code', { max: 20 }).default(''),
  },
  'A shipping address is required',
)
export const newOrder = z.object({ shippingAddress })

const status = z.enum(orderStatuses, `Status must be one of ${orderStatuses.join(', ')}`)

export const order = z
  .object({
    ...stored,
    id: z.string(),
    number: z.number(),
    status,
    user: named.extend({ username: z.string(), email: z.string(), phone: z.string().optional() }),
    cartItems: z.array(
      z.object({
        ...line,
        product: z.object({
          _id: z.string(),
          id: z.string(),
          title: z.string(),
          sku: z.string().optional(),
          imageCover: z.string().optional(),
          category: named.nullable(),
          brand: named.nullable(),
        }),
      }),
    ),
    shippingAddress: z.object({
      details: z.string(),
      phone: z.string(),
      city: z.string(),
      postalCode: z.string(),
    }),
    coupon: z.object({ name: z.string(), discount: z.number() }).optional(),
    subtotalPrice: z.number(),
    discountPrice: z.number(),
    taxPrice: z.number().describe('Always 0: prices include VAT.'),
    shippingPrice: z.number(),
    totalOrderPrice: z.number(),
    paymentMethodType: z.enum(['cash', 'card']),
    isPaid: z.boolean(),
    paidAt: z.string().optional(),
    isDelivered: z.boolean(),
    isDeliverd: z.boolean(),
    deliveredAt: z.string().optional(),
  })
  .meta({ id: 'Order' })
export type WireOrder = z.infer<typeof order>

export const orderStep = z.strictObject({ status, note: text('Note', { max: limits.noteMax }).optional() })

export const orderSelectionAction = z.discriminatedUnion('action', [
  z.strictObject({ selection, action: z.literal('pay') }),
  z.strictObject({ selection, action: z.literal('status'), status }),
])
