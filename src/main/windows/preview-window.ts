import { type BrowserWindow, session } from 'electron'
import { tell } from '../ipc/channel'
import { answerPageCalls } from '../ipc/page-calls'
import { settings } from '../settings'
import type { Shops } from '../shops/shops'
import { officeLanguage } from '../words'
import { serveAppScheme } from './app-scheme'
import { createWindow, loadPath, raise } from './create-window'
import { guardSession } from './guards'

/** The storefront as a visitor sees it. It shares no storage with the office, and has no token. */
export class PreviewWindow {
  #window?: BrowserWindow
  readonly #session = session.fromPartition('preview')

  constructor(private readonly shops: Shops) {
    guardSession(this.#session)
    serveAppScheme(this.#session, ['preview.html', 'storefront.html'], shops)
    shops.on('change', () => {
      if (!shops.connection) this.close()
    })
  }

  show(path: string): void {
    const isListening = this.#window && !this.#window.webContents.isLoadingMainFrame()
    this.#window ??= this.#create()
    if (isListening) tell(this.#window, 'onShow', path)
    else loadPath(this.#window, `/preview?${new URLSearchParams({ path }).toString()}`)
    raise(this.#window)
  }

  refresh(): void {
    tell(this.#window, 'onRefresh')
  }

  close(): void {
    this.#window?.close()
  }

  #create(): BrowserWindow {
    const window = createWindow('preview', this.#session)
    window.on('closed', () => (this.#window = undefined))
    answerPageCalls(window, {
      send: (request, options) => this.shops.connection?.asVisitor(request, options),
      // It opens in the office's language, whichever one was tried out in it last time.
      readPreferences: () => ({ ...settings.get('previewPreferences'), language: officeLanguage() }),
      savePreferences: (preferences) => settings.set('previewPreferences', preferences),
    })
    return window
  }
}
