import { type AxiosInstance, type AxiosRequestConfig, isAxiosError, isCancel } from 'axios'
import { type ApiRequest, type ApiResult, headerNames } from './transport'

const timeoutMs = 120_000

export interface SendOptions {
  signal?: AbortSignal
  onProgress?: (fraction: number) => void
  headers?: Record<string, string>
}

/** Sends one API request with axios, for the browser and the desktop's proxy alike. It never throws. */
export async function send(
  http: AxiosInstance,
  request: ApiRequest,
  options: SendOptions = {},
): Promise<ApiResult> {
  const { onProgress } = options
  const config: AxiosRequestConfig = {
    method: request.method,
    url: request.path,
    data: request.form ? toFormData(request.form) : request.json,
    headers: {
      ...options.headers,
      [headerNames.idempotencyKey]: request.idempotencyKey,
      [headerNames.batch]: request.batch,
    },
    signal: options.signal,
    timeout: timeoutMs,
    validateStatus: () => true,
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
    const message = error instanceof Error ? error.message : String(error)
    if (isCancel(error)) return { ok: false, code: 'cancelled', message }
    const timedOut = isAxiosError(error) && (error.code === 'ECONNABORTED' || error.code === 'ETIMEDOUT')
    return { ok: false, code: timedOut ? 'timeout' : 'network', message }
  }
}

/** `Retry-After` is a number of seconds, or a date. */
function secondsToWait(header: unknown): number | undefined {
  if (typeof header !== 'string') return undefined
  const seconds = /^\d+$/.test(header) ? Number(header) : Math.ceil((Date.parse(header) - Date.now()) / 1000)
  return Number.isNaN(seconds) ? undefined : Math.max(1, seconds)
}

function toFormData(fields: NonNullable<ApiRequest['form']>): FormData {
  const form = new FormData()
  for (const [field, value] of fields) {
    if (typeof value === 'string') form.append(field, value)
    else form.append(field, new Blob([value.bytes.slice()], { type: value.type }), value.name)
  }
  return form
}
