import { isReturnable, linesStillOut, refundedBy, type ReturnLine, unitsOf } from '@shared/returns'
import { formatMoney } from '@shared/money'
import { sumOf } from '@shared/vat'
import type { Change } from '../activity/change'
import { type RecordKind, type Revision, stampOf } from '../activity/records'
import { settlePapers } from '../invoices/settle'
import { readOrder } from '../orders/order-queries'
import type { SoldOrder } from '../orders/order-rows'
import { recordEvent } from '../orders/timeline'
import { insertSet } from '../platform/database/sets'
import { flag } from '../platform/database/tables'
import { notFound, Refusal } from '../platform/refusal'
import { moveStock } from '../stock/movements'
import { linesOfReturn, paidByCustomer, returnsOf } from './return-queries'

export interface ReturnFields {
  orderId: string
  number: number
  isByStep: boolean
  /** In the order of their ids. */
  lines: ReturnLine[]
  refundCentimes: number
  note: string | null
}

function lineOf(order: SoldOrder, { lineId }: ReturnLine): SoldOrder['lines'][number] {
  const line = order.lines.find(({ id }) => id === lineId)
  if (!line) throw notFound(`line of order #${order.number}`, lineId)
  return line
}

async function checkStillOut({ tx }: Change, order: SoldOrder, lines: ReturnLine[]): Promise<void> {
  const stillOut = linesStillOut(order.lines, await returnsOf(tx, order.id))
  for (const line of lines) {
    const { title } = lineOf(order, line)
    const left = stillOut.find(({ id }) => id === line.lineId)?.quantity ?? 0
    if (unitsOf(line) <= left) continue
    const message = `Only ${left} of "${title}" can still come back from order #${order.number}`
    throw new Refusal('already-returned', message, { title, left })
  }
}

async function checkRefund({ tx }: Change, order: SoldOrder, id: string, centimes: number): Promise<void> {
  const others = (await returnsOf(tx, order.id)).filter((one) => one.id !== id)
  const leftCentimes = Math.max(0, (await paidByCustomer(tx, order)) - refundedBy(others))
  if (centimes <= leftCentimes) return
  const message = `At most ${formatMoney(leftCentimes, 'en')} can be refunded on order #${order.number}`
  throw new Refusal('refund-too-high', message, { leftCentimes })
}

async function moveGoods(change: Change, order: SoldOrder, lines: ReturnLine[], sign: 1 | -1): Promise<void> {
  for (const line of lines) {
    const { productId } = lineOf(order, line)
    if (line.restocked > 0) {
      const delta = sign * line.restocked
      await moveStock(change, { productId, delta, reason: 'returned', orderId: order.id })
    }
    // What is written off never reaches the shelf, yet it is no longer sold.
    if (line.writtenOff > 0) {
      await change.tx
        .updateTable('products')
        .set((row) => ({ sold: row('sold', '-', sign * line.writtenOff) }))
        .where('id', '=', productId)
        .execute()
    }
  }
}

async function storeRows(change: Change, order: SoldOrder, revision: Revision<ReturnFields>): Promise<void> {
  const { tx, now } = change
  const { id, before, after } = revision
  const columns = { ...stampOf(change, revision), refundCentimes: after.refundCentimes, note: after.note }
  if (before) {
    await tx.updateTable('returns').set(columns).where('id', '=', id).execute()
    return
  }
  await tx
    .insertInto('returns')
    .values({ ...columns, id, createdAt: now, orderId: order.id, isByStep: flag(after.isByStep) })
    .execute()
  const rows = after.lines.map((line) => ({
    ...line,
    returnId: id,
    productId: lineOf(order, line).productId,
  }))
  await insertSet(tx, 'returnLines', rows)
}

function tellTimeline(change: Change, order: SoldOrder, { before, after }: Revision<ReturnFields>): void {
  const { lines, refundCentimes } = after
  if (before?.isDeleted === after.isDeleted) {
    recordEvent(change, order, 'returns.refunded', { refundCentimes })
  } else if (!after.isByStep) {
    recordEvent(change, order, after.isDeleted ? 'returns.undone' : 'returns.recorded', {
      restocked: sumOf(lines, (line) => line.restocked),
      writtenOff: sumOf(lines, (line) => line.writtenOff),
      refundCentimes,
    })
  }
}

/** The only way by which an order's goods come back, so that no unit comes back twice. */
export const returnKind: RecordKind<ReturnFields> = {
  entity: 'return',
  noun: 'return',
  label: ({ number }) => `#${number}`,

  async load(db, id) {
    const row = await db
      .selectFrom('returns')
      .innerJoin('orders', 'orders.id', 'returns.orderId')
      .select(['orderId', 'number', 'isByStep', 'refundCentimes', 'note', 'isDeleted'])
      .where('returns.id', '=', id)
      .executeTakeFirst()
    if (!row) return undefined
    const lines = await linesOfReturn(db, id)
    return { ...row, lines, isByStep: row.isByStep === 1, isDeleted: row.isDeleted === 1 }
  },

  async save(change, revision) {
    const { id, before, after } = revision
    const order = await readOrder(change.tx, after.orderId, null)
    const { number, status } = order
    const movesGoods = before?.isDeleted !== after.isDeleted
    if (movesGoods && !after.isByStep && !isReturnable(status)) {
      const message = `Order #${number} is ${status}, so its returns cannot change`
      throw new Refusal('impossible-step', message, { number, status })
    }
    if (movesGoods && !after.isDeleted) await checkStillOut(change, order, after.lines)
    if (!after.isDeleted) await checkRefund(change, order, id, after.refundCentimes)

    await storeRows(change, order, revision)
    if (movesGoods) await moveGoods(change, order, after.lines, after.isDeleted ? -1 : 1)
    tellTimeline(change, order, revision)
    await settlePapers(change, order.id)
  },
}
