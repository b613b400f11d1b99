/** One /api/v1 exchange as plain data, so that it can cross IPC as well as HTTP. */

export interface Upload {
  name: string
  type: string
  bytes: Uint8Array
}

export interface ApiRequest {
  method: 'GET' | 'POST' | 'PUT' | 'DELETE'
  /** Relative to /api/v1, with its query string: `/products?limit=8`. */
  path: string
  json?: unknown
  /** Sent as multipart, in place of `json`. */
  form?: [field: string, value: string | Upload][]
  idempotencyKey?: string
  /** Writes that share one are undone as one. */
  batch?: string
}

export interface ApiAnswer {
  ok: true
  status: number
  /** The parsed JSON, or null when the answer is empty or is not JSON. */
  body: unknown
  /** The activity that the call recorded, which can be undone. */
  activityId?: string
  /** How long a rate limit asks the caller to wait. */
  retryAfterSeconds?: number
}

/**
 * No whole answer arrived. `blocked` means that the host itself refused to send the request, and `not-saved`
 * that a file could not be written on this computer.
 */
export interface ApiFailure {
  ok: false
  code: 'network' | 'timeout' | 'cancelled' | 'blocked' | 'answer-too-large' | 'not-saved' | 'not-printed'
  message: string
}

export type ApiResult = ApiAnswer | ApiFailure

export type SaveResult = { ok: true } | ApiFailure

/** In millimetres. */
export const paperSizes = { a4: { width: 210, height: 297 }, label: { width: 100, height: 150 } } as const
export type PaperSize = keyof typeof paperSizes

export const apiPrefix = '/api/v1'

export const headerNames = {
  idempotencyKey: 'idempotency-key',
  activity: 'hanout-activity',
  batch: 'hanout-batch',
  /** With the value `cookie`, signing in sets a cookie and leaves the token out of the answer. */
  session: 'hanout-session',
  /** A client's lasting random name. Where an account has signed in, strangers' guesses do not keep it out. */
  device: 'hanout-device',
} as const

/** Widths at which a picture is also served, by `?w=`. */
export const pictureWidths = [96, 200, 400, 800] as const
export type PictureWidth = (typeof pictureWidths)[number]
