/** What an existing server sends. It checks little of what it stores, so any field but the id may be missing or wrong. */
import { z } from 'zod'
import { idPattern } from '@shared/ids'
import { roles } from '@shared/roles'

const id = z.string().regex(idPattern)
const optional = <Value>(schema: z.ZodType<Value>) => schema.nullable().catch(null)
const text = z.string().catch('')
const texts = z.array(text).catch([])
const number = optional(z.number())
const instant = optional(z.iso.datetime())
const stamp = z.iso.datetime().catch(new Date(0).toISOString())
const stored = { _id: id, createdAt: stamp, updatedAt: stamp }
/** Null once its target has been deleted. */
const named = optional(z.object({ _id: id, name: text }))

export const created = z.object({ _id: id })

export const group = z.object({ ...stored, name: text, image: text })
export const subCategory = z.object({ ...stored, name: text, category: text })
export const coupon = z.object({ ...stored, name: text, discount: number, expire: instant })
export const review = z.object({ ...stored, title: text, ratings: number, user: named, product: text })

export const product = z.object({
  ...stored,
  title: text,
  description: text,
  price: number,
  priceAfterDescount: number,
  quantity: number,
  sold: number,
  colors: texts,
  imageCover: text,
  images: texts,
  category: named,
  brand: named,
  subCategories: texts,
  ratingsAverage: number,
  ratingsQuantity: number,
})

const line = z.object({
  _id: text,
  product: optional(z.object({ _id: id, title: text, imageCover: text, category: named, brand: named })),
  color: text,
  quantity: number,
  price: number,
})

export const order = z.object({
  ...stored,
  user: optional(z.object({ _id: id, name: text, email: text, phone: text })),
  cartItems: z.array(line).catch([]),
  shippingAddress: optional(z.object({ details: text, phone: text, city: text, postalCode: text })),
  shippingPrice: number,
  totalOrderPrice: number,
  paymentMethodType: z.enum(['cash', 'card']).catch('cash'),
  isPaid: z.boolean().catch(false),
  paidAt: instant,
  isDeliverd: z.boolean().catch(false),
  deliveredAt: instant,
})

export const user = z.object({
  ...stored,
  name: text,
  username: text,
  email: text,
  phone: text,
  role: z.enum(roles).catch('user'),
})

export type Stored = z.infer<z.ZodObject<typeof stored>>
export type Group = z.infer<typeof group>
export type SubCategory = z.infer<typeof subCategory>
export type Coupon = z.infer<typeof coupon>
export type Review = z.infer<typeof review>
export type Product = z.infer<typeof product>
export type Order = z.infer<typeof order>
export type User = z.infer<typeof user>
