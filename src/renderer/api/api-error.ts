import type { Conflict } from '@shared/models'
import type { RefusalCode } from '@shared/refusals'
import type { ApiFailure } from '@shared/transport'

export type ApiErrorCode = RefusalCode | ApiFailure['code'] | 'server-error' | 'unsupported' | 'server-rule'

/** What an existing server demands of a change, or the app of such a server. A `server-rule` error names one in `details.rule`. */
export const serverRules = [
  'title',
  'description',
  'price',
  'quantity',
  'category',
  'picture',
  'groupName',
  'subCategoryName',
  'picturedGroup',
  'emptyCategory',
  'coupon',
  'longList',
] as const
export type ServerRule = (typeof serverRules)[number]

/** A rule that one row of a bulk change breaks. `field` is empty where it concerns the whole row. */
export interface RefusedRow {
  id: string
  field: string
  code: ApiErrorCode
  message: string
  details?: Record<string, string | number>
}

/** A call that did not succeed. Screens word it by `code`; `message` is the server's own English. */
export class ApiError extends Error {
  constructor(
    readonly code: ApiErrorCode,
    message: string,
    /** Values for the wording, such as `field` for a duplicate or `count` for a category in use. */
    readonly details: Record<string, string | number> = {},
    readonly fieldErrors: { field: string; message: string }[] = [],
    readonly conflicts: Conflict[] = [],
    readonly refused: RefusedRow[] = [],
  ) {
    super(message)
  }

  get isConnectionLost(): boolean {
    return this.code === 'network' || this.code === 'timeout'
  }
}
