/** A return as it is being put together on the bench. */
import { newId } from '@shared/ids'
import type { OrderLine } from '@shared/models'
import { linesStillOut, refundedBy, type ReturnLine, unitsBack, unitsOf } from '@shared/returns'
import { paidFor } from '@shared/vat'
import type { OrderGoods } from '@renderer/api/warehouse-calls'

export type Fate = 'restocked' | 'writtenOff'

export interface ReturnDraft {
  goods: OrderGoods
  lines: ReturnLine[]
  /** Absent while the suggestion stands. */
  typedRefund?: number | null
  note: string
  idempotencyKey: string
}

export const draftOf = (goods: OrderGoods): ReturnDraft => ({
  goods,
  lines: [],
  note: '',
  idempotencyKey: newId(),
})

/** Each with the quantity that can still come back. */
export const returnable = ({ goods }: ReturnDraft): OrderLine[] =>
  linesStillOut(goods.order.lines, goods.returns)

export const takenOf = ({ lines }: ReturnDraft, lineId: string): ReturnLine =>
  lines.find((line) => line.lineId === lineId) ?? { lineId, restocked: 0, writtenOff: 0 }

export const roomOn = (draft: ReturnDraft, line: OrderLine): number =>
  line.quantity - unitsOf(takenOf(draft, line.id))

/** More units for one fate take from the other, once the line is full. */
export function withUnits(draft: ReturnDraft, line: OrderLine, fate: Fate, units: number): ReturnDraft {
  const other = fate === 'restocked' ? 'writtenOff' : 'restocked'
  const taken = takenOf(draft, line.id)
  const changed = { ...taken, [fate]: units, [other]: Math.min(taken[other], line.quantity - units) }
  const lines = [...draft.lines.filter(({ lineId }) => lineId !== line.id), changed]
  return { ...draft, lines: lines.filter((one) => unitsOf(one) > 0) }
}

export function withEverything(draft: ReturnDraft): ReturnDraft {
  const lines = returnable(draft).map(({ id, quantity }) => {
    const taken = takenOf(draft, id)
    return { ...taken, restocked: quantity - taken.writtenOff }
  })
  return { ...draft, lines }
}

export const refundable = ({ paidCentimes, returns }: OrderGoods): number =>
  Math.max(0, paidCentimes - refundedBy(returns))

/** What these units cost after the discount, and the delivery too once nothing is kept. */
function suggestedRefund(draft: ReturnDraft): number {
  const { order, returns } = draft.goods
  const isWhole = returnable(draft).every((line) => roomOn(draft, line) === 0)
  const goodsCentimes = paidFor(order, unitsBack([draft]), unitsBack(returns))
  return Math.min(refundable(draft.goods), goodsCentimes + (isWhole ? order.deliveryCentimes : 0))
}

export const refundOf = (draft: ReturnDraft): number | null =>
  draft.typedRefund === undefined ? suggestedRefund(draft) : draft.typedRefund
