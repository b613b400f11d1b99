import { shopDay } from '@shared/calendar'
import type { Coupon, CouponProblem } from '@shared/models'
import { formatMoney, toDirhams } from '@shared/money'
import type { Db } from '../platform/database/tables'
import { notDeleted } from '../platform/lists/list'
import { Refusal } from '../platform/refusal'
import { toCoupon } from './coupons'

export async function findCoupon(
  db: Db,
  column: 'id' | 'nameKey',
  value: string,
): Promise<Coupon | undefined> {
  const row = await db
    .selectFrom('coupons')
    .selectAll()
    .where(column, '=', value)
    .where(notDeleted)
    .executeTakeFirst()
  return row && toCoupon(row)
}

/** An account, or the phone of someone who orders without one. */
type Buyer = { customerId: string } | { phoneKey: string }

async function hasUsed(db: Db, buyer: Buyer, couponId: string): Promise<boolean> {
  const order = await db
    .selectFrom('orders')
    .select('id')
    .where((row) => row.and(buyer))
    .where('couponId', '=', couponId)
    .where('status', '!=', 'cancelled')
    .executeTakeFirst()
  return order !== undefined
}

export function isInDate({ firstDay, lastDay }: Coupon): boolean {
  const today = shopDay(new Date())
  return today <= lastDay && (!firstDay || today >= firstDay)
}

/** Why this customer cannot use the coupon on this subtotal today, if anything stops them. */
export async function findCouponProblem(
  db: Db,
  coupon: Coupon,
  buyer: Buyer,
  subtotalCentimes: number,
): Promise<CouponProblem | undefined> {
  const { maxUses, minTotalCentimes } = coupon
  if (!isInDate(coupon)) return { reason: 'expired' }
  if (maxUses !== null && coupon.uses >= maxUses) return { reason: 'used-up' }
  if (minTotalCentimes !== null && subtotalCentimes < minTotalCentimes)
    return { reason: 'minimum', minTotalCentimes }
  if (coupon.oncePerCustomer && (await hasUsed(db, buyer, coupon.id))) return { reason: 'already-used' }
  return undefined
}

export function describeProblem({ reason, minTotalCentimes = 0 }: CouponProblem): string {
  const descriptions = {
    expired: 'Coupon is invalid or expired',
    'used-up': 'This coupon has been used up',
    minimum: `This coupon needs a cart of at least ${formatMoney(minTotalCentimes, 'en')}`,
    'already-used': 'You have already used this coupon',
  }
  return descriptions[reason]
}

export function couponRefusal(problem: CouponProblem): Refusal {
  const { reason, minTotalCentimes } = problem
  const minimum = minTotalCentimes !== undefined && { minTotal: toDirhams(minTotalCentimes) }
  return new Refusal('coupon-invalid', describeProblem(problem), { reason, ...minimum })
}

/** A coupon's uses are its orders that were not cancelled. They never pass its limit. */
export async function countUse(tx: Db, couponId: string, delta: 1 | -1): Promise<void> {
  const { name, uses, maxUses } = await tx
    .updateTable('coupons')
    .set((row) => ({ uses: row('uses', '+', delta) }))
    .where('id', '=', couponId)
    .returning(['name', 'uses', 'maxUses'])
    .executeTakeFirstOrThrow()
  if (delta > 0 && maxUses !== null && uses > maxUses)
    throw new Refusal('coupon-invalid', `The coupon ${name} has been used up`)
}
