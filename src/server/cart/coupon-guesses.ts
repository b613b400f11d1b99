import { fold } from '@shared/text'
import { couponRefusal, findCoupon, isInDate } from '../coupons/redemption'
import type { Call } from '../platform/http/api'
import { type Allowance, allowance, attempt, refuseIfSpent } from '../rate-limits/allowances'
import { networkKeyOf } from '../rate-limits/sources'
import { readCart } from './cart'

export const couponAllowances = (call: Call<'shop'>): Allowance[] => [
  allowance('couponByAccount', call.caller.id),
  allowance('couponByAddress', networkKeyOf(call)),
]

/** Counts and refuses a code that is no coupon today. A real one on too small a cart is not a guess. */
export async function refuseWrongCode(call: Call<'shop'>, code: string): Promise<void> {
  const { database } = call.shop
  const coupon = await findCoupon(database.read, 'nameKey', fold(code))
  if (coupon && isInDate(coupon)) return refuseIfSpent(database.read, couponAllowances(call))
  await attempt(database, couponAllowances(call), async (tx) => {
    // Without a cart every code gets the same answer, which tells nothing.
    await readCart(tx, call.caller)
    return couponRefusal({ reason: 'expired' })
  })
}
