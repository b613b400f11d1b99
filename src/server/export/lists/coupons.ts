import { shopDay } from '@shared/calendar'
import { couponState } from '@shared/coupon-state'
import type { Coupon } from '@shared/models'
import { couponList, toCoupon } from '../../coupons/coupons'
import { writeCoupon } from '../../wire/answers'
import { dirhamsOf, type ExportColumn, type ExportContext, type ExportedList } from '../exported-list'

function columns({ words }: ExportContext): ExportColumn<Coupon>[] {
  const today = shopDay(new Date())
  const conditions: ExportColumn<Coupon>[] = [
    {
      id: 'minTotal',
      heading: 'minTotal',
      kind: 'money',
      value: (coupon) => dirhamsOf(coupon.minTotalCentimes),
    },
    { id: 'maxUses', heading: 'maxUses', kind: 'count', value: (coupon) => coupon.maxUses },
    {
      id: 'oncePerCustomer',
      heading: 'oncePerCustomer',
      kind: 'text',
      value: (coupon) => (coupon.oncePerCustomer ? words.yes : words.no),
    },
  ]
  return [
    { id: 'name', heading: 'coupon', kind: 'code', width: 22, value: (coupon) => coupon.name },
    { id: 'percent', heading: 'percent', kind: 'number', value: (coupon) => coupon.percent },
    ...conditions,
    ...conditions.map((column) => ({ ...column, id: 'conditions' })),
    { id: 'firstDay', heading: 'firstDay', kind: 'day', value: (coupon) => coupon.firstDay },
    { id: 'lastDay', heading: 'lastDay', kind: 'day', value: (coupon) => coupon.lastDay },
    { id: 'uses', heading: 'uses', kind: 'count', value: (coupon) => coupon.uses },
    {
      id: 'state',
      heading: 'status',
      kind: 'text',
      width: 12,
      value: (coupon) => words.couponStates[couponState(coupon, today)],
    },
  ]
}

export const coupons: ExportedList<'coupons', Coupon> = {
  list: couponList,
  load: (_db, rows) => rows.map(toCoupon),
  toWire: writeCoupon,
  columns,
}
