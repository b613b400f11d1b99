import type { Coupon } from './models'

export type CouponState = 'running' | 'scheduled' | 'expired' | 'usedUp'

/** `today` is the shop's day. A coupon works on its first and its last day. */
export function couponState({ firstDay, lastDay, uses, maxUses }: Coupon, today: string): CouponState {
  if (lastDay < today) return 'expired'
  if (maxUses !== null && uses >= maxUses) return 'usedUp'
  if (firstDay !== null && firstDay > today) return 'scheduled'
  return 'running'
}
