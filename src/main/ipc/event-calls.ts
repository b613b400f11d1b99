import type { BrowserWindow } from 'electron'
import type { EventCalls } from '@shared/desktop/channels'
import type { Shops } from '../shops/shops'
import { answerCalls, tell } from './channel'

/** Holds the open shop's event stream for as long as the office's page wants it. */
export function answerEventCalls(window: BrowserWindow, shops: Shops): void {
  let following: AbortController | undefined
  const stop = (): void => following?.abort()
  window.webContents.on('did-navigate', stop)
  window.webContents.on('render-process-gone', stop)
  window.on('closed', stop)

  answerCalls<keyof EventCalls>(window, {
    followEvents() {
      stop()
      following = new AbortController()
      void shops.connection?.followEvents((event) => tell(window, 'onShopEvent', event), following.signal)
    },
    stopEvents: stop,
  })
}
