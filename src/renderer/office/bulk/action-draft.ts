import type { BulkAction, PriceEnding } from '@shared/contract/bulk-actions'
import { limits } from '@shared/limits'
import type { ProductStatus } from '@shared/models'
import { readAmount } from '@shared/money'
import { readCount } from '@shared/numbers'
import { readPercent } from '../coupons/coupon-values'

export type ActionName = BulkAction['action']

/** What has been chosen and typed so far, for any of the actions. */
export interface Draft {
  way: 'raise' | 'lower'
  stockWay: 'add' | 'remove' | 'count'
  by: 'percent' | 'amount'
  typed: string
  ending?: PriceEnding
  /** Null takes the products out of their category or brand. */
  group?: string | null
  status?: ProductStatus
}

export const blankDraft: Draft = { way: 'raise', stockWay: 'add', by: 'percent', typed: '' }

function priceValue({ by, typed }: Draft): number | undefined {
  const hundredths = by === 'amount' ? readAmount(typed) : Math.round((readPercent(typed) ?? NaN) * 100)
  return hundredths !== null && hundredths <= limits.priceMaxCentimes ? hundredths / 100 : undefined
}

function stockAction({ stockWay, typed }: Draft): BulkAction | undefined {
  const count = readCount(typed)
  if (count === null || count > limits.quantityMax) return undefined
  const by = stockWay === 'count' ? 'count' : 'difference'
  return { action: 'stock', by, value: stockWay === 'remove' ? -count : count }
}

/** Undefined until the draft says enough. */
export function actionOf(action: ActionName, draft: Draft): BulkAction | undefined {
  const { by, ending, group, status } = draft
  const value = priceValue(draft)
  switch (action) {
    case 'price':
      return value === undefined
        ? undefined
        : { action, by, ending, value: draft.way === 'raise' ? value : -value }
    case 'start-sale':
      return value ? { action, by, ending, value } : undefined
    case 'category':
      return group === undefined ? undefined : { action, category: group }
    case 'brand':
      return group === undefined ? undefined : { action, brand: group }
    case 'status':
      return status && { action, status }
    case 'stock':
      return stockAction(draft)
    case 'end-sale':
    case 'delete':
      return { action }
  }
}
