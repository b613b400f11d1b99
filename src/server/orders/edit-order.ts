import type { User } from '@shared/models'
import type { DraftLine, OrderChanges } from '@shared/order-draft'
import { isEditable } from '@shared/order-status'
import type { Change } from '../activity/change'
import { contestedBy, loadLive, reviseRecord } from '../activity/records'
import { Conflicts, type RecordConflict, Refusal } from '../platform/refusal'
import { checkBasket, priceBasket } from './basket'
import { impossibleStep } from './impossible-step'
import { holdSameGoods, orderKind, type OrderState } from './order-kind'
import { readOrder } from './order-queries'

export interface OrderEdit {
  id: string
  set: OrderChanges
  seen: OrderChanges
  expectedTotalCentimes?: number
}

/** Each part of the address is a field of its own, so that two people can correct different parts. */
function fieldsOf({ name, language, address = {} }: OrderChanges): Partial<OrderState> {
  const { details, phone, city, postalCode } = address
  const fields = {
    customerName: name,
    language,
    addressDetails: details,
    addressPhone: phone,
    city,
    postalCode,
  }
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined))
}

function areAsSeen(lines: DraftLine[], seen: DraftLine[]): boolean {
  const isSame = (line: DraftLine, was?: DraftLine): boolean =>
    was?.productId === line.productId &&
    was.color === line.color &&
    was.quantity === line.quantity &&
    (was.unitCentimes ?? line.unitCentimes) === line.unitCentimes
  return lines.length === seen.length && lines.every((line, index) => isSame(line, seen[index]))
}

function conflictsOf(order: OrderState, { id, set, seen }: OrderEdit): RecordConflict[] {
  const conflicts = contestedBy('order', order, { id, set: fieldsOf(set), seen: fieldsOf(seen) })
  const add = (field: 'lines' | 'deliveryCentimes') =>
    conflicts.push({ entity: 'order', id, field, was: seen[field], now: order[field] })

  if (set.lines && seen.lines && !areAsSeen(order.lines, seen.lines) && !areAsSeen(order.lines, set.lines))
    add('lines')
  const fees = [set.deliveryCentimes, seen.deliveryCentimes]
  if (!fees.includes(undefined) && !fees.includes(order.deliveryCentimes)) add('deliveryCentimes')
  return conflicts
}

/** Changes an order that has not shipped. Its stock and totals follow, and a packed one is packed again if its goods differ. */
export async function editOrder(change: Change, staff: User, edit: OrderEdit): Promise<void> {
  const { tx } = change
  const { id, set } = edit
  const order = await readOrder(tx, id, null)
  const { number } = order
  if (!isEditable(order.status)) throw impossibleStep(order, 'changed')
  if (order.card?.state === 'pending')
    throw new Refusal('payment-pending', `Order #${number} is waiting for its card payment`, { number })

  const before = await loadLive(tx, orderKind, id)
  const conflicts = conflictsOf(before, edit)
  if (conflicts.length > 0) throw new Conflicts('Someone else changed this in the meantime', conflicts)

  const basket = {
    lines: set.lines ?? order.lines,
    city: set.address?.city ?? order.address.city,
    deliveryCentimes: set.deliveryCentimes,
  }
  const priced = await priceBasket(tx, staff, basket, order)
  checkBasket(priced, edit.expectedTotalCentimes)

  const { lines, totals } = priced
  const mustRepack = order.status === 'packed' && !holdSameGoods(order.lines, lines)
  await reviseRecord(change, orderKind, id, before, {
    ...fieldsOf(set),
    ...totals,
    lines,
    status: mustRepack ? 'confirmed' : order.status,
  })
}
