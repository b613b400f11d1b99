import { type ApiRequest, type ApiResult, apiPrefix, headerNames } from '@shared/transport'

interface FetchOptions {
  credentials: RequestCredentials
  headers?: Record<string, string>
  signal?: AbortSignal
}

/** Sends one JSON request with the browser's own `fetch`, which costs shoppers no download. It never throws. */
export async function fetchApi(request: ApiRequest, options: FetchOptions): Promise<ApiResult> {
  const { method, path, json, idempotencyKey } = request
  const headers = new Headers(options.headers)
  if (json) headers.set('content-type', 'application/json')
  if (idempotencyKey) headers.set(headerNames.idempotencyKey, idempotencyKey)
  try {
    const body = json ? JSON.stringify(json) : null
    const response = await fetch(apiPrefix + path, { ...options, method, headers, body })
    const isJson = response.status !== 204 && response.headers.get('content-type')?.includes('json')
    return { ok: true, status: response.status, body: isJson ? await response.json() : null }
  } catch (error) {
    return { ok: false, code: options.signal?.aborted ? 'cancelled' : 'network', message: String(error) }
  }
}
