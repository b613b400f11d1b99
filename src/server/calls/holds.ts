/** A hold keeps a customer for one seat, so that two people never call them, even about two orders. */
import { sql } from 'kysely'
import { holdMs, renewHoldMs } from '@shared/calls'
import type { Condition } from '../platform/database/search'
import { isAnyOf } from '../platform/database/sets'
import type { Db } from '../platform/database/tables'
import { fromNow } from '../platform/time'
import { type DueOrder, firstDue } from './queue'

/** One open call page. */
export interface Seat {
  seat: string
  sessionId: string
}

const isOwn = ({ seat, sessionId }: Seat): Condition => sql`(seat = ${seat} and "sessionId" = ${sessionId})`

export const findHold = (db: Db, seat: Seat) =>
  db.selectFrom('callHolds').selectAll().where(isOwn(seat)).executeTakeFirst()

/** The order's number may have been corrected since it was taken, so both its numbers are held. */
function isFreeFor(seat: Seat, now: string): Condition {
  const isSignedIn = sql`"sessionId" in (select id from sessions)`
  const isHeldByOthers = sql`"expiresAt" > ${now} and ${isSignedIn} and not ${isOwn(seat)}`
  // With a plain `union`, SQLite would walk every order by phone to have them sorted.
  return sql`"phoneKey" not in (
    select phone from "callHolds" where ${isHeldByOthers}
    union all
    select "phoneKey" from "callHolds" cross join orders where id = "orderId" and ${isHeldByOthers})`
}

export async function release(tx: Db, seat: Seat): Promise<void> {
  await tx.deleteFrom('callHolds').where(isOwn(seat)).execute()
}

async function hold(tx: Db, seat: Seat, { id: orderId, phone }: DueOrder): Promise<void> {
  const held = await findHold(tx, seat)
  const isFresh = held && held.expiresAt > fromNow(holdMs - renewHoldMs / 2)
  // A page asks again at every change in the shop, which is not worth a write each time.
  if (isFresh && held.orderId === orderId && held.phone === phone) return
  await tx
    .deleteFrom('callHolds')
    .where(sql<boolean>`${isOwn(seat)} or phone = ${phone} or "orderId" = ${orderId}`)
    .execute()
  await tx
    .insertInto('callHolds')
    .values({ ...seat, phone, orderId, expiresAt: fromNow(holdMs) })
    .execute()
}

/** Holds the first order that is due and free, trying each choice in turn. With none, the seat holds nothing. */
async function holdFirst(tx: Db, seat: Seat, choices: Condition[][]): Promise<string | undefined> {
  const now = new Date().toISOString()
  for (const choice of choices) {
    const order = await firstDue(tx, now, [isFreeFor(seat, now), ...choice])
    if (!order) continue
    await hold(tx, seat, order)
    return order.id
  }
  await release(tx, seat)
  return undefined
}

const isOrder = (id: string): Condition => sql`id = ${id}`

/** Takes or renews the hold on one order. Gives its id, unless it needs no call or a colleague has its customer. */
export const holdOrder = (tx: Db, seat: Seat, id: string): Promise<string | undefined> =>
  holdFirst(tx, seat, [[isOrder(id)]])

/** A seat keeps its order until that has an outcome, then gets the same customer's others while they are on the line. */
export async function holdNext(
  tx: Db,
  seat: Seat,
  { skip, prefer }: { skip: string[]; prefer?: string },
): Promise<string | undefined> {
  const held = await findHold(tx, seat)
  const notSkipped: Condition = sql`"phoneKey" not in (select "phoneKey" from orders where ${isAnyOf('id', skip)})`
  const choices: Condition[][] = prefer ? [[isOrder(prefer)]] : []
  if (held) choices.push([notSkipped, isOrder(held.orderId)], [notSkipped, sql`"phoneKey" = ${held.phone}`])
  return holdFirst(tx, seat, [...choices, [notSkipped]])
}
