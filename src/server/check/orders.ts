import { sql } from 'kysely'
import { kindOf } from '../platform/database/migrations/order-tallies'
import type { Db } from '../platform/database/tables'
import { dirhams } from './dirhams'

export async function checkOrderTotals(db: Db): Promise<string[]> {
  const { rows } = await sql<{ number: number; stored: number; counted: number | null }>`
    select number, "totalCentimes" as stored, worth - "discountCentimes" + "deliveryCentimes" as counted from orders
    left join (select "orderId", sum(quantity * "unitCentimes") as worth from "orderLines" group by "orderId") as lines
      on "orderId" = id
    where worth is null or "totalCentimes" <> worth - "discountCentimes" + "deliveryCentimes"`.execute(db)
  return rows.map(({ number, stored, counted }) =>
    counted === null
      ? `Order #${number} has no lines`
      : `Order #${number} totals ${dirhams(stored)}, but its lines, discount and delivery make ${dirhams(counted)}`,
  )
}

export async function checkReturnedUnits(db: Db): Promise<string[]> {
  const { rows } = await sql<{ number: number; title: string; quantity: number; back: number }>`
    select number, title, quantity, back from (
      select "orderId", "lineId", sum(restocked + "writtenOff") as back from "returnLines"
      join returns on returns.id = "returnId" where "isDeleted" = 0 group by "orderId", "lineId") as returned
    join "orderLines" as lines on lines."orderId" = returned."orderId" and lines.id = "lineId"
    join orders on orders.id = lines."orderId"
    where back > quantity`.execute(db)
  return rows.map(
    ({ number, title, quantity, back }) =>
      `Order #${number} sold ${quantity} of "${title}", but ${back} came back`,
  )
}

export async function checkRefunds(db: Db): Promise<string[]> {
  const { rows } = await sql<{ number: number; total: number; refunded: number }>`
    select number, "totalCentimes" as total, refunded from (
      select "orderId", sum("refundCentimes") as refunded from returns
      where "isDeleted" = 0 group by "orderId") as refunds
    join orders on id = "orderId"
    where refunded > "totalCentimes"`.execute(db)
  return rows.map(
    ({ number, total, refunded }) =>
      `Order #${number} totals ${dirhams(total)}, but ${dirhams(refunded)} was refunded`,
  )
}

export async function checkCouponUses(db: Db): Promise<string[]> {
  const { rows } = await sql<{ name: string; uses: number; counted: number }>`
    select name, uses, coalesce(used, 0) as counted from coupons
    left join (select "couponId", count(*) as used from orders where status <> 'cancelled' group by "couponId") as sales
      on "couponId" = id
    where uses <> coalesce(used, 0)`.execute(db)
  return rows.map(
    ({ name, uses, counted }) => `Coupon ${name} counts ${uses} uses, but ${counted} orders have it`,
  )
}

export async function checkOrderNumbers(db: Db): Promise<string[]> {
  const { rows } = await sql<{ value: number }>`
    select value from counters where name = 'order' and value < (select max(number) from orders)`.execute(db)
  return rows.map(({ value }) => `The next order would be #${value + 1}, but later numbers are taken`)
}

export async function checkOrderTallies(db: Db): Promise<string[]> {
  const { rows } = await sql<{ kind: string; tallied: number; counted: number }>`
    select status || ', ' || source || ', ' || "paymentMethod" || case when "isPaid" = 1 then ', paid' else ', unpaid' end as kind,
      sum(tallied) as tallied, sum(counted) as counted
    from (
      select status, source, "paymentMethod", "isPaid", count as tallied, 0 as counted from "orderTallies"
      union all
      select ${sql.raw(kindOf('orders'))}, 0, count(*) from orders group by 1, 2, 3, 4) as kinds
    group by 1 having sum(tallied) <> sum(counted)`.execute(db)
  return rows.map(
    ({ kind, tallied, counted }) => `${tallied} orders (${kind}) are tallied, but there are ${counted}`,
  )
}
