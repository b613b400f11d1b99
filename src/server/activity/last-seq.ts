import type { Db } from '../platform/database/tables'

/** Read it before a plan is made: whatever has a higher `seq` may be missing from the plan. */
export async function lastActivitySeq(db: Db): Promise<number> {
  const counter = db.selectFrom('counters').select('value').where('name', '=', 'activity')
  return (await counter.executeTakeFirstOrThrow()).value
}
