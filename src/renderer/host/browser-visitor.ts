import { picturePath } from '@shared/pictures'
import { apiPrefix } from '@shared/transport'
import { browserPreferences } from './browser-preferences'
import type { PreviewHost } from './host'
import { previewChannelName, type PreviewMessage } from './preview-channel'

function listen(listener: (message: PreviewMessage) => void): () => void {
  const channel = new BroadcastChannel(previewChannelName)
  channel.onmessage = (event: MessageEvent<PreviewMessage>) => listener(event.data)
  return () => channel.close()
}

/** Reads the shop as a visitor. The cookie stays behind, so that staff see exactly what shoppers see. */
export function browserVisitorHost(): PreviewHost {
  return {
    async request({ method, path }, { signal } = {}) {
      if (method !== 'GET') return { ok: false, code: 'blocked', message: 'A visitor can only read' }
      try {
        const response = await fetch(apiPrefix + path, { credentials: 'omit', signal })
        const isJson = response.headers.get('content-type')?.includes('json')
        return { ok: true, status: response.status, body: isJson ? await response.json() : null }
      } catch (error) {
        return { ok: false, code: signal?.aborted ? 'cancelled' : 'network', message: String(error) }
      }
    },
    pictureUrl: picturePath,
    preferences: browserPreferences,
    onShow: (listener) =>
      listen((message) => {
        if (message.type === 'show') listener(message.path)
      }),
    onRefresh: (listener) =>
      listen((message) => {
        if (message.type === 'refresh') listener()
      }),
  }
}
