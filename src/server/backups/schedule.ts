import { shopDay } from '@shared/calendar'
import { readPlan } from './plan'
import { Shelf } from './shelf'

/** A day, not an hour, so that a computer which is off at night makes its backup when it is next on. */
export async function isDailyDue(dataDir: string, now: string): Promise<boolean> {
  const [chosen] = await Shelf.allOf(dataDir, await readPlan(dataDir))
  return !(await chosen.list()).some(({ createdAt }) => shopDay(createdAt) === shopDay(now))
}
