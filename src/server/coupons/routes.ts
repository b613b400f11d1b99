import { coupon, couponEdit, newCoupon } from '@shared/contract/coupons'
import { recordRoutes } from '../activity/record-routes'
import type { Api } from '../platform/http/api'
import { writeCoupon } from '../wire/answers'
import { tidyCoupon } from '../wire/old-clients'
import { couponKind, couponList, toCoupon, withoutConditions } from './coupons'

export function couponRoutes(api: Api): void {
  recordRoutes(api, '/coupon', {
    kind: couponKind,
    editors: 'manageCoupons',
    newBody: newCoupon,
    editBody: couponEdit,
    tidy: tidyCoupon,
    defaults: withoutConditions,
    listing: {
      summary: 'List coupons',
      access: 'manageCoupons',
      list: couponList,
      item: coupon,
      write: async (_db, rows) => rows.map((row) => writeCoupon(toCoupon(row))),
    },
  })
}
