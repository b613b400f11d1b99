import type { CouponFields } from '@shared/models'
import { readAmount } from '@shared/money'
import { readCount } from '@shared/numbers'
import { readDay, writeDay } from '../ui/typed-day'

export const couponsPath = '/admin/addcoupon'
export const editCouponPath = '/admin/editcoupon/'

export interface CouponValues extends Omit<CouponFields, 'percent' | 'firstDay' | 'lastDay' | 'maxUses'> {
  percent: string
  firstDay: string
  lastDay: string
  maxUses: string
}

export const blankCoupon: CouponFields = {
  name: '',
  percent: 0,
  firstDay: null,
  lastDay: '',
  minTotalCentimes: null,
  maxUses: null,
  oncePerCustomer: false,
}

/** `12,5` or `12.5 %`; null for anything else. Like an amount, it has at most two decimals. */
export function readPercent(typed: string): number | null {
  const hundredths = readAmount(typed.replace(/[%٪]/, ''))
  return hundredths === null ? null : hundredths / 100
}

export const couponValues = (coupon: CouponFields): CouponValues => ({
  name: coupon.name,
  percent: coupon.percent > 0 ? String(coupon.percent) : '',
  lastDay: writeDay(coupon.lastDay),
  firstDay: writeDay(coupon.firstDay ?? ''),
  minTotalCentimes: coupon.minTotalCentimes,
  maxUses: coupon.maxUses === null ? '' : String(coupon.maxUses),
  oncePerCustomer: coupon.oncePerCustomer,
})

export const couponFields = (values: CouponValues): CouponFields => ({
  ...values,
  name: values.name.trim(),
  percent: readPercent(values.percent) ?? 0,
  firstDay: readDay(values.firstDay),
  lastDay: readDay(values.lastDay) ?? '',
  maxUses: readCount(values.maxUses),
})
