import type { PageBridge, Subscriber } from '@shared/desktop/channels'
import { newId } from '@shared/ids'
import { picturePath } from '@shared/pictures'
import type { ApiResult } from '@shared/transport'
import type { Host } from './host'

/** What both of the desktop's windows share: main makes their requests and keeps their preferences. */
export function desktopPageHost(bridge: PageBridge, onUploadProgress?: Subscriber<'onUploadProgress'>): Host {
  return {
    async request(request, { signal, onProgress } = {}) {
      if (signal?.aborted) return { ok: false, code: 'cancelled', message: 'The request was cancelled' }
      // Neither a signal nor a callback can cross to main, so both go by the request's id.
      const id = newId()
      const cancel = (): void => void bridge.cancelRequest(id)
      signal?.addEventListener('abort', cancel)
      const stopListening =
        onProgress &&
        onUploadProgress?.((requestId, fraction) => {
          if (requestId === id) onProgress(fraction)
        })
      try {
        return JSON.parse(await bridge.request(id, request)) as ApiResult
      } finally {
        signal?.removeEventListener('abort', cancel)
        stopListening?.()
      }
    },
    pictureUrl: picturePath,
    server: bridge.currentServer,
    preferences: {
      get: bridge.getPreference,
      set: (key, value) => void bridge.setPreference(key, value),
    },
  }
}
