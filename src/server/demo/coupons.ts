import { addDays, shopDay } from '@shared/calendar'
import type { CouponFields } from '@shared/models'
import { toCentimes } from '@shared/money'
import type { Change } from '../activity/change'
import { createRecord } from '../activity/records'
import { couponKind, withoutConditions } from '../coupons/coupons'
import type { Db } from '../platform/database/tables'

export interface DemoCoupon extends CouponFields {
  id: string
  uses: number
  usedBy: Set<string>
}

/** Some that run, one that is over, one that is soon used up and one that is still to start. */
export async function addCoupons(change: Change, now: Date): Promise<DemoCoupon[]> {
  const inDays = (days: number): string => addDays(shopDay(now), days)
  const offers = [
    { name: 'SOLDES20', percent: 20, firstDay: inDays(-60), lastDay: inDays(-21) },
    { name: 'FLASH25', percent: 25, lastDay: inDays(14), maxUses: 5 },
    { name: 'AID30', percent: 30, firstDay: inDays(20), lastDay: inDays(27) },
    { name: 'ATLAS15', percent: 15, lastDay: inDays(60), minTotalCentimes: toCentimes(1500) },
    { name: 'DARI5', percent: 5, lastDay: inDays(180) },
    { name: 'MARHABA10', percent: 10, lastDay: inDays(365), oncePerCustomer: true },
  ]
  const coupons: DemoCoupon[] = []
  for (const offer of offers) {
    const fields = { ...withoutConditions, ...offer }
    coupons.push({
      ...fields,
      id: await createRecord(change, couponKind, fields),
      uses: 0,
      usedBy: new Set(),
    })
  }
  return coupons
}

/** Whether the checkout would have taken the coupon at that instant. */
export function wasUsable(
  coupon: DemoCoupon,
  at: Date,
  customerId: string,
  subtotalCentimes: number,
): boolean {
  const day = shopDay(at)
  return (
    day >= (coupon.firstDay ?? day) &&
    day <= coupon.lastDay &&
    subtotalCentimes >= (coupon.minTotalCentimes ?? 0) &&
    coupon.uses < (coupon.maxUses ?? Infinity) &&
    !(coupon.oncePerCustomer && coupon.usedBy.has(customerId))
  )
}

export async function storeUses(tx: Db, coupons: DemoCoupon[]): Promise<void> {
  for (const { id, uses } of coupons)
    await tx.updateTable('coupons').set({ uses }).where('id', '=', id).execute()
}
