import type { AxiosInstance } from 'axios'
import { failureOf } from '@shared/http'
import type { ApiResult, SaveResult, Upload } from '@shared/transport'
import { handToBrowser } from './hand-to-browser'
import type { DownloadOptions } from './host'

/** A plain link would save a refusal as if it were the file, so the answer is fetched first. Browsers keep a large one on disk. */
export async function downloadInBrowser(
  http: AxiosInstance,
  path: string,
  fileName: string,
  { signal, onBytes }: DownloadOptions = {},
): Promise<ApiResult> {
  try {
    const { status, data } = await http.get<Blob>(path, {
      responseType: 'blob',
      signal,
      validateStatus: () => true,
      onDownloadProgress: ({ loaded }) => onBytes?.(loaded),
    })
    if (status >= 300) return { ok: true, status, body: await new Response(data).json().catch(() => null) }
    handToBrowser(data, fileName)
    return { ok: true, status, body: null }
  } catch (error) {
    return failureOf(error)
  }
}

export async function saveInBrowser({ name, type, bytes }: Upload): Promise<SaveResult> {
  handToBrowser(new Blob([bytes.slice()], { type }), name)
  return { ok: true }
}
