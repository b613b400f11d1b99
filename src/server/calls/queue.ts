/** Which orders wait for a call, and which of them comes next. */
import { sql } from 'kysely'
import type { CallQueue } from '@shared/calls'
import { allOf, type Condition } from '../platform/database/search'
import type { Db } from '../platform/database/tables'

const awaitsCall: Condition = sql`status = 'new' and seq not in (
  select seq from payments join orders on id = "orderId" where state = 'pending')`

/** Whoever did not answer about one order is not called about another in the meantime. */
const isPutOff = (now: string): Condition => sql`seq in (
  select sibling.seq from calls
  cross join orders as called cross join orders as sibling
  where "callAt" > ${now} and called.seq = "orderSeq" and called.status = 'new'
    and sibling."phoneKey" = called."phoneKey" and (called."phoneKey" <> '' or sibling.seq = called.seq))`

export const isCallDue = (now: string): Condition => sql`${awaitsCall} and not ${isPutOff(now)}`

export async function readQueue(db: Db, now: string): Promise<CallQueue> {
  const { waiting, later } = await db
    .selectFrom('orders')
    .select([
      sql<number>`count(*)`.as('waiting'),
      sql<number>`count(*) filter (where ${isPutOff(now)})`.as('later'),
    ])
    .where(awaitsCall)
    .executeTakeFirstOrThrow()
  const { rows } = await sql<{ callAt: string }>`
    select max("callAt") as "callAt" from calls cross join orders
    where "callAt" > ${now} and seq = "orderSeq" and status = 'new'
    group by "phoneKey" order by 1 limit 1`.execute(db)
  return { due: waiting - later, later, nextAt: rows[0]?.callAt ?? null }
}

export interface DueOrder {
  id: string
  phone: string
}

/** A call that was promised comes first. The others go by how long they have been due. */
export async function firstDue(db: Db, now: string, among: Condition[]): Promise<DueOrder | undefined> {
  const due = db
    .selectFrom('orders')
    .leftJoin('calls', 'orderSeq', 'seq')
    .select(['id', 'phoneKey as phone', 'createdAt', 'callAt', 'isPromised'])
    .where(allOf([isCallDue(now), ...among]))
    .limit(1)
  // Apart, so that a long backlog of orders never called is walked in its index's order, not sorted.
  const fresh = await due.where('callAt', 'is', null).orderBy('seq').executeTakeFirst()
  const again = await due
    .where('callAt', 'is not', null)
    .orderBy('isPromised', 'desc')
    .orderBy('callAt')
    .orderBy('seq')
    .executeTakeFirst()
  if (!fresh || !again?.callAt) return fresh ?? again
  return again.isPromised || again.callAt < fresh.createdAt ? again : fresh
}
