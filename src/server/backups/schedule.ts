import { shopDay } from '@shared/calendar'
import type { ShopPlace } from '../shop'
import { readPlan } from './plan'
import { Shelf } from './shelf'

/** A day, not an hour, so that a computer which is off at night makes its backup when it is next on. */
export async function isDailyDue(place: ShopPlace, now: string): Promise<boolean> {
  const [chosen] = await Shelf.allOf(place, await readPlan(place))
  return !(await chosen.list()).some(({ createdAt }) => shopDay(createdAt) === shopDay(now))
}
