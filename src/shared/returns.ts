/** What comes back of an order. The server holds these rules, and the office draws its form from them. */
import type { OrderLine } from './models'
import { nextStatuses, type OrderStatus } from './order-status'
import { sumOf, type Units } from './vat'

export interface ReturnLine {
  lineId: string
  restocked: number
  writtenOff: number
}

export interface OrderReturn {
  id: string
  createdAt: string
  lines: ReturnLine[]
  refundCentimes: number
  note: string | null
}

export const isReturnable = (status: OrderStatus): boolean => nextStatuses[status].includes('returned')

export const unitsOf = ({ restocked, writtenOff }: Omit<ReturnLine, 'lineId'>): number =>
  restocked + writtenOff

export function unitsBack(returns: Pick<OrderReturn, 'lines'>[]): Units {
  const units = new Map<string, number>()
  for (const line of returns.flatMap(({ lines }) => lines)) {
    units.set(line.lineId, (units.get(line.lineId) ?? 0) + unitsOf(line))
  }
  return units
}

/** The lines of which something has not come back, each with that quantity. */
export function linesStillOut<Line extends Pick<OrderLine, 'id' | 'quantity'>>(
  lines: Line[],
  returns: Pick<OrderReturn, 'lines'>[],
): Line[] {
  const back = unitsBack(returns)
  return lines
    .map((line) => ({ ...line, quantity: line.quantity - (back.get(line.id) ?? 0) }))
    .filter(({ quantity }) => quantity > 0)
}

export const refundedBy = (returns: OrderReturn[]): number => sumOf(returns, (one) => one.refundCentimes)
