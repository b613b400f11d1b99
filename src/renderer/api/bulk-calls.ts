import type { BulkAction, RowFate, WireBulkPreview } from '@shared/contract/bulk-actions'
import type { WireBulkAnswer, WireSelection } from '@shared/contract/common'
import { fieldsToWire } from '@shared/contract/field-names'
import type { CouponBatch } from '@shared/models'
import type { Host } from '@renderer/host/host'
import { call } from './client'
import type { SavedRows } from './editor'
import type { ProductQuery, Selection } from './list-query'
import { readRecordChange, writeSelection } from './wire'

/** The wire's shape, with plain field names and centimes in its rows. */
export type BulkPreview = WireBulkPreview

export interface GeneratedCoupons {
  activityId: string
  codes: string[]
}

/** Without its count: the preview says how many rows match by now, and its token holds the action to them. */
function uncounted(selection: Selection): WireSelection {
  const written = writeSelection('product', selection)
  return 'ids' in written ? written : { filter: written.filter, except: written.except }
}

export function bulkCalls(host: Host) {
  return {
    async preview(
      selection: Selection<ProductQuery>,
      action: BulkAction,
      view: { show: RowFate; page: number; limit: number },
      signal?: AbortSignal,
    ): Promise<BulkPreview> {
      const json = { selection: uncounted(selection), ...action, ...view }
      const request = { method: 'POST', path: '/products/selection/preview', json } as const
      const { data } = (await call<{ data: WireBulkPreview }>(host, 'product', request, { signal })).body
      return { ...data, rows: data.rows.map(readRecordChange) }
    },

    /** Does what the preview with this token showed, or is refused with what has moved since. */
    async apply(
      selection: Selection<ProductQuery>,
      action: BulkAction,
      previewed: string,
      idempotencyKey: string,
    ): Promise<SavedRows> {
      const json = { selection: uncounted(selection), ...action, previewed }
      const request = { method: 'POST', path: '/products/selection', json, idempotencyKey } as const
      const { body, activityId } = await call<WireBulkAnswer>(host, 'product', request)
      return { changed: body.data.changed, activityId }
    },

    async generateCoupons(batch: CouponBatch, idempotencyKey: string): Promise<GeneratedCoupons> {
      const json = fieldsToWire('coupon', batch)
      const request = { method: 'POST', path: '/coupon/batch', json, idempotencyKey } as const
      const { data } = (await call<{ data: { activity: string; codes: string[] } }>(host, 'coupon', request))
        .body
      return { activityId: data.activity, codes: data.codes }
    },
  }
}
