/** Margin follows the goods, invoiced or not: a sale counts when it is delivered, and a return when it is recorded. */
import { shopDay } from '@shared/calendar'
import { unitsBack, unitsOf } from '@shared/returns'
import { keptLines, lineTotal, paidFor, vatIn } from '@shared/vat'
import { toOrders } from '../orders/order-queries'
import type { SoldLine, SoldOrder } from '../orders/order-rows'
import { isAnyOf } from '../platform/database/sets'
import type { Db } from '../platform/database/tables'
import { returnsOf } from '../returns/return-queries'
import type { NamedSheet } from '../sheets/write-xlsx'
import type { Period } from './period'
import { sheetOf, type Words } from './sheet-of'

export interface MarginLine {
  kind: 'sale' | 'return' | 'loss'
  at: string
  orderNumber: number
  line: SoldLine
  units: number
  /** Before VAT, after the discount. */
  salesCentimes: number
  /** Null where the product had no cost when it was ordered. */
  costCentimes: number | null
}

const ordersAtOnce = 1000

async function readOrders(db: Db, found: { id: string }[]): Promise<SoldOrder[]> {
  const orders: SoldOrder[] = []
  for (let start = 0; start < found.length; start += ordersAtOnce) {
    const ids = found.slice(start, start + ordersAtOnce).map(({ id }) => id)
    orders.push(
      ...(await toOrders(db, await db.selectFrom('orders').selectAll().where(isAnyOf('id', ids)).execute())),
    )
  }
  return orders
}

const beforeVat = (line: SoldLine, centimes: number): number => centimes - vatIn(centimes, line.vatRate)
const costOf = ({ costCentimes }: SoldLine, units: number): number | null =>
  costCentimes === null ? null : costCentimes * units

function salesOf(order: SoldOrder): MarginLine[] {
  return keptLines(order).map((line) => ({
    kind: 'sale',
    at: order.deliveredAt ?? '',
    orderNumber: order.number,
    line,
    units: line.quantity,
    salesCentimes: beforeVat(line, lineTotal(line)),
    costCentimes: costOf(line, line.quantity),
  }))
}

/** A return gives back the cost only of what is restocked. A refused parcel was never a sale, and can only lose goods. */
async function returnsIn(db: Db, order: SoldOrder): Promise<MarginLine[]> {
  const returns = await returnsOf(db, order.id)
  return returns.flatMap(({ createdAt, lines }, index) =>
    order.lines.flatMap((line): MarginLine[] => {
      const back = lines.find(({ lineId }) => lineId === line.id)
      if (!back) return []
      const same = { at: createdAt, orderNumber: order.number, line }
      if (!order.deliveredAt) {
        const units = back.writtenOff
        return units > 0
          ? [{ ...same, kind: 'loss', units, salesCentimes: 0, costCentimes: costOf(line, units) }]
          : []
      }
      const paid = paidFor(order, new Map([[line.id, unitsOf(back)]]), unitsBack(returns.slice(0, index)))
      const [units, salesCentimes] = [-unitsOf(back), -beforeVat(line, paid)]
      return [{ ...same, kind: 'return', units, salesCentimes, costCentimes: costOf(line, -back.restocked) }]
    }),
  )
}

export async function readMargin(db: Db, { from, until }: Period): Promise<MarginLine[]> {
  const delivered = await db
    .selectFrom('orders')
    .select('id')
    .where('deliveredAt', '>=', from)
    .where('deliveredAt', '<', until)
    .execute()
  const returned = await db
    .selectFrom('returns')
    .select('orderId as id')
    .distinct()
    .where('createdAt', '>=', from)
    .where('createdAt', '<', until)
    .execute()

  const lines = (await readOrders(db, delivered)).flatMap(salesOf)
  for (const order of await readOrders(db, returned)) lines.push(...(await returnsIn(db, order)))
  return lines
    .filter(({ at }) => at >= from && at < until)
    .toSorted((a, b) => a.at.localeCompare(b.at) || a.orderNumber - b.orderNumber)
}

export const marginOf = ({ salesCentimes, costCentimes }: MarginLine): number | null =>
  costCentimes === null ? null : salesCentimes - costCentimes

export function marginSheet(lines: MarginLine[], words: Words): NamedSheet {
  const { columns } = words
  return sheetOf(words.sheets.margin, lines, [
    [columns.day, 'day', ({ at }) => shopDay(at)],
    [columns.order, 'count', ({ orderNumber }) => orderNumber],
    [columns.kind, 'text', ({ kind }) => words.movements[kind], 12],
    [columns.product, 'text', ({ line }) => line.title, 40],
    [columns.sku, 'code', ({ line }) => line.sku],
    [columns.units, 'count', ({ units }) => units],
    [columns.beforeVat, 'money', ({ salesCentimes }) => salesCentimes],
    [columns.cost, 'money', ({ costCentimes }) => costCentimes],
    [columns.margin, 'money', marginOf],
    [columns.remark, 'text', ({ costCentimes }) => (costCentimes === null ? words.unknownCost : null)],
  ])
}
