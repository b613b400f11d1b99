import { addDays, isDay, startOfShopDay } from '@shared/calendar'
import type { CouponFields } from '@shared/models'
import type { Host } from '@renderer/host/host'
import { namedSource } from './catalog'
import { changesTo, isEmpty, removerOf } from './changes'
import { readerOf } from './listing'
import { Mirror } from './mirror'
import { readCoupon } from './read'
import { demand, fits } from './rules'
import * as wire from './wire'

/** A bare date would kill the coupon as its last day begins. */
const endOf = (day: string): string => new Date(Date.parse(startOfShopDay(addDays(day, 1))) - 1).toISOString()

function couponBody({ name = '', percent = 0, lastDay = '' }: Partial<CouponFields>) {
  demand(fits(name, 1) && percent > 0 && isDay(lastDay), 'coupon')
  return { name, discount: percent, expire: endOf(lastDay) }
}

export function couponCalls(host: Host) {
  const mirror = new Mirror(host, '/coupon', wire.coupon)
  const source = namedSource(mirror, readCoupon)
  return {
    ...readerOf(source),
    ...removerOf(
      source,
      ({ name }) => name,
      (id) => mirror.delete(id),
    ),

    create: async (fields: Partial<CouponFields>) => ({
      id: await mirror.post({ json: couponBody(fields) }),
    }),

    async update(id: string, fields: Partial<CouponFields>, seen: CouponFields) {
      const stored = await mirror.one(id)
      const now = readCoupon(stored)
      const changes = changesTo<CouponFields>(now, fields, seen)
      if (isEmpty(changes)) return {}
      const json = couponBody({ ...now, ...changes })
      if (!changes.lastDay && stored.expire) json.expire = stored.expire
      await mirror.put(id, { json })
      return {}
    },
  }
}
