import { createdOf } from '@shared/contract/common'
import { coupon, couponCodes, couponEdit, newCoupon, newCouponBatch } from '@shared/contract/coupons'
import type { CouponBatch } from '@shared/models'
import { commit } from '../activity/commit'
import { recordRoutes } from '../activity/record-routes'
import type { Api } from '../platform/http/api'
import { writeCoupon } from '../wire/answers'
import { tidyCoupon } from '../wire/old-clients'
import { readFields } from '../wire/requests'
import { generateCoupons } from './batch'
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

  api.route(
    'POST /coupon/batch',
    {
      summary: 'Generate coupons with random codes, each good for one order',
      access: 'manageCoupons',
      body: newCouponBatch,
      tidy: tidyCoupon,
      status: 201,
      answer: createdOf(couponCodes),
    },
    (call) =>
      commit(call, { action: 'coupon.generate' }, async (change) => {
        const codes = await generateCoupons(change, readFields<CouponBatch>('coupon', call.body))
        return { data: { activity: change.activityId, codes } }
      }),
  )
}
