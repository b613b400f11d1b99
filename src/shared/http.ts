import type { AxiosInstance, AxiosRequestConfig } from 'axios'
import { startDeadline } from './deadline'
import { type ApiFailure, type ApiRequest, type ApiResult, headerNames } from './transport'

const timeoutMs = 120_000
/** 400 kbit/s. An upload is given the time that it would take on such a line. */
const slowBytesPerMs = 50

export interface SendOptions {
  signal?: AbortSignal
  onProgress?: (fraction: number) => void
  outlivesPage?: boolean
  device?: string
}

/** Sends one API request with axios, for the browser and the desktop's proxy alike. It never throws. */
export async function send(
  http: AxiosInstance,
  request: ApiRequest,
  options: SendOptions = {},
): Promise<ApiResult> {
  const { onProgress } = options
  const deadline = startDeadline(timeoutMs + uploadBytesOf(request) / slowBytesPerMs, options.signal)
  const config: AxiosRequestConfig = {
    method: request.method,
    url: request.path,
    data: request.form ? toFormData(request.form) : request.json,
    headers: {
      [headerNames.idempotencyKey]: request.idempotencyKey,
      [headerNames.batch]: request.batch,
      [headerNames.device]: options.device,
    },
    signal: deadline.signal,
    validateStatus: () => true,
    ...(options.outlivesPage && { adapter: 'fetch', fetchOptions: { keepalive: true } }),
    onUploadProgress: onProgress && ((event) => onProgress(event.progress ?? 0)),
  }
  try {
    const { status, data, headers } = await http.request<unknown>(config)
    const activityId: unknown = headers[headerNames.activity]
    return {
      ok: true,
      status,
      body: typeof data === 'object' ? data : null,
      activityId: typeof activityId === 'string' ? activityId : undefined,
      retryAfterSeconds: secondsToWait(headers['retry-after']),
    }
  } catch (error) {
    return deadline.hasPassed()
      ? { ok: false, code: 'timeout', message: 'The answer took too long' }
      : failureOf(error)
  } finally {
    deadline.clear()
  }
}

export function failureOf(error: unknown): ApiFailure {
  const message = error instanceof Error ? error.message : String(error)
  const code = error instanceof Error && 'code' in error ? error.code : undefined
  if (code === 'ERR_CANCELED') return { ok: false, code: 'cancelled', message }
  // Axios has no code of its own for this.
  if (message.startsWith('maxContentLength')) return { ok: false, code: 'answer-too-large', message }
  const timedOut = code === 'ECONNABORTED' || code === 'ETIMEDOUT'
  return { ok: false, code: timedOut ? 'timeout' : 'network', message }
}

/** `Retry-After` is a number of seconds, or a date. */
function secondsToWait(header: unknown): number | undefined {
  if (typeof header !== 'string') return undefined
  const seconds = /^\d+$/.test(header) ? Number(header) : Math.ceil((Date.parse(header) - Date.now()) / 1000)
  return Number.isNaN(seconds) ? undefined : Math.max(1, seconds)
}

const uploadBytesOf = ({ form = [] }: ApiRequest): number =>
  form.reduce((sum, [, value]) => sum + (typeof value === 'string' ? 0 : value.bytes.length), 0)

function toFormData(fields: NonNullable<ApiRequest['form']>): FormData {
  const form = new FormData()
  for (const [field, value] of fields) {
    if (typeof value === 'string') form.append(field, value)
    else form.append(field, new Blob([value.bytes.slice()], { type: value.type }), value.name)
  }
  return form
}
