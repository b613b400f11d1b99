import { z } from 'zod'
import { isDay, shopDay } from '../calendar'
import { limits } from '../limits'
import { count, dirhams, hasTwoDecimals, number, orNumericText, seenValues, stored, text } from './common'

export const coupon = z
  .object({
    ...stored,
    name: z.string(),
    discount: z.number(),
    expire: z.string().describe('Its date is the last shop day on which the coupon works.'),
    startsAt: z.string().optional(),
    minTotal: z.number().optional(),
    maxUses: z.number().optional(),
    oncePerCustomer: z.boolean(),
    uses: z.number(),
  })
  .meta({ id: 'Coupon' })
export type WireCoupon = z.infer<typeof coupon>

const instant = z.iso.datetime({ offset: true })

/** A date, or a full time that stands for the shop day on which it falls. */
const day = (label: string) =>
  z
    .string(`${label} is required`)
    .max(40, `${label} must be a date such as 2026-12-31`)
    .transform((value) => (instant.safeParse(value).success ? shopDay(value) : value))
    .refine(isDay, `${label} must be a date such as 2026-12-31`)

export const newCoupon = z.strictObject({
  name: text('Coupon name', { min: 1, max: limits.couponNameMax }),
  discount: orNumericText(
    number('Discount')
      .min(0.01, 'Discount must be above 0')
      .max(100, 'The maximum discount is 100%.')
      .refine(hasTwoDecimals, 'Discount must have at most two decimals'),
  ),
  expire: day('Expiration date'),
  startsAt: day('Start date').nullish(),
  minTotal: dirhams('Minimum total', { zeroAllowed: true }).nullish(),
  maxUses: count('Maximum uses', 1).nullish(),
  oncePerCustomer: z.boolean('oncePerCustomer must be true or false').optional(),
})
export const couponEdit = newCoupon.partial().extend({ was: seenValues })

export const newCouponBatch = newCoupon.pick({ discount: true, expire: true }).extend({
  startsAt: newCoupon.shape.startsAt.default(null),
  minTotal: newCoupon.shape.minTotal.default(null),
  count: count('The number of codes', 1, limits.couponBatch.max),
  prefix: text('Prefix', { max: limits.couponBatch.prefixMax })
    .regex(/^[\p{L}\p{N}]*$/u, 'A prefix has only letters and digits')
    .toUpperCase()
    .default(''),
})
export const couponCodes = z.object({ activity: z.string(), codes: z.array(z.string()) })
