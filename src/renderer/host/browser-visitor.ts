import { picturePath } from '@shared/pictures'
import { browserPreferences } from './browser-preferences'
import { fetchApi } from './fetch-api'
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
    async request(request, { signal } = {}) {
      if (request.method !== 'GET') return { ok: false, code: 'blocked', message: 'A visitor can only read' }
      return fetchApi(request, { credentials: 'omit', signal })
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
