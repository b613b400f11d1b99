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
