import type { BrowserWindow } from 'electron'
import { type PageCalls, preferencesChannel } from '@shared/desktop/channels'
import type { SavedServer } from '@shared/desktop/shops'
import type { SendOptions } from '@shared/http'
import type { ApiRequest, ApiResult } from '@shared/transport'
import { blocked } from '../proxy/shop-connection'
import { answerCalls, isFromOwnPage, tell } from './channel'

interface PageServices {
  /** Gives nothing while no shop is open. */
  send(request: ApiRequest, options: SendOptions): Promise<ApiResult> | undefined
  currentServer(): SavedServer | undefined
  readPreferences(): Record<string, string>
  savePreferences(preferences: Record<string, string>): void
}

/** Answers what every window asks for: requests to the shop, and its own preferences. */
export function answerPageCalls(window: BrowserWindow, services: PageServices): void {
  const underWay = new Map<string, AbortController>()

  answerCalls<keyof PageCalls>(window, {
    async request(id, request) {
      const cancellation = new AbortController()
      underWay.set(id, cancellation)
      const result = await services.send(request, {
        signal: cancellation.signal,
        onProgress: request.form && ((fraction) => tell(window, 'onUploadProgress', id, fraction)),
      })
      underWay.delete(id)
      return result ?? blocked('No shop is open')
    },
    cancelRequest: (id) => underWay.get(id)?.abort(),
    currentServer: services.currentServer,
    setPreference: (key, value) => services.savePreferences({ ...services.readPreferences(), [key]: value }),
  })

  window.webContents.ipc.on(preferencesChannel, (event) => {
    event.returnValue = isFromOwnPage(event) ? Object.entries(services.readPreferences()) : []
  })
}
