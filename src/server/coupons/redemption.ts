import { shopDay } from '@shared/calendar'
import type { Coupon } from '@shared/models'
import { formatMoney } from '@shared/money'
import type { Db } from '../platform/database/tables'
import { notDeleted } from '../platform/lists/list'
import { Refusal } from '../platform/refusal'
import { toCoupon } from './coupons'

export const invalidOrExpired = 'Coupon is invalid or expired'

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

async function hasUsed(db: Db, customerId: string, couponId: string): Promise<boolean> {
  const order = await db
    .selectFrom('orders')
    .select('id')
    .where('customerId', '=', customerId)
    .where('couponId', '=', couponId)
    .where('status', '!=', 'cancelled')
    .executeTakeFirst()
  return order !== undefined
}

/** Why this customer cannot use the coupon on this subtotal today, if anything stops them. */
export async function couponObstacle(
  db: Db,
  coupon: Coupon,
  customerId: string,
  subtotalCentimes: number,
): Promise<string | undefined> {
  const today = shopDay(new Date())
  if (today > coupon.lastDay || (coupon.firstDay && today < coupon.firstDay)) return invalidOrExpired
  if (coupon.maxUses !== null && coupon.uses >= coupon.maxUses) return 'This coupon has been used up'
  if (coupon.minTotalCentimes !== null && subtotalCentimes < coupon.minTotalCentimes) {
    return `This coupon needs a cart of at least ${formatMoney(coupon.minTotalCentimes, 'en')}`
  }
  if (coupon.oncePerCustomer && (await hasUsed(db, customerId, coupon.id)))
    return 'You have already used this coupon'
  return undefined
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
