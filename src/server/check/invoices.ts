import { sql } from 'kysely'
import { groupBy } from '@shared/group-by'
import type { InvoiceKind } from '@shared/invoices'
import type { OrderStatus } from '@shared/order-status'
import { paidFor, type SaleLine } from '@shared/vat'
import type { Db } from '../platform/database/tables'
import { dirhams } from './dirhams'

const plurals: Record<InvoiceKind, string> = { invoice: 'invoices', creditNote: 'credit notes' }

/** Numbers are unique, so a series is whole when it has as many as its last number, which is the counter's. */
export async function checkInvoiceNumbers(db: Db): Promise<string[]> {
  const { rows } = await sql<{ kind: InvoiceKind; given: number; count: number; last: number }>`
    select name as kind, value as given, count(number) as count, coalesce(max(number), 0) as last from counters
    left join invoices on kind = name
    where name in (${sql.join(Object.keys(plurals))}) group by name, value`.execute(db)
  return rows
    .filter(({ given, count, last }) => count !== given || last !== given)
    .map(
      ({ kind, given, count, last }) =>
        `${given} numbers were given to ${plurals[kind]}, but there are ${count}, and the last is ${last}`,
    )
}

/** A line, with the figures of its order. */
interface InvoicedLine extends SaleLine {
  back: number
  number: number
  status: OrderStatus
  discountCentimes: number
  totalCentimes: number
  invoicedCentimes: number
}

function soldCentimes(order: InvoicedLine, lines: InvoicedLine[]): number {
  if (order.status === 'cancelled' || lines.every((line) => line.back === line.quantity)) return 0
  const returned = new Map(lines.map((line) => [line.id, line.back]))
  return order.totalCentimes - paidFor({ lines, discountCentimes: order.discountCentimes }, returned)
}

export async function checkInvoicedAmounts(db: Db): Promise<string[]> {
  const { rows } = await sql<InvoicedLine>`
    select lines.id, quantity, "unitCentimes", coalesce(back, 0) as back,
      number, status, "discountCentimes", "totalCentimes", "invoicedCentimes"
    from (select "orderId", sum("signedCentimes") as "invoicedCentimes" from invoices group by "orderId") as papers
    join orders on orders.id = papers."orderId"
    join "orderLines" as lines on lines."orderId" = orders.id
    left join (
      select "lineId", sum(restocked + "writtenOff") as back from "returnLines"
      join returns on returns.id = "returnId" where "isDeleted" = 0 group by "lineId") as returned
      on "lineId" = lines.id
    order by number, position`.execute(db)

  const problems: string[] = []
  for (const lines of groupBy(rows, (line) => line.number).values()) {
    const [order] = lines
    if (!order) continue
    const sold = soldCentimes(order, lines)
    if (sold === order.invoicedCentimes) continue
    problems.push(
      `Order #${order.number} sold ${dirhams(sold)}, but its invoices less credit notes make ${dirhams(order.invoicedCentimes)}`,
    )
  }
  return problems
}
