import { EventEmitter } from 'node:events'
import { app, type BrowserWindow, type Session, session } from 'electron'
import type { PreviewCalls } from '@shared/desktop/channels'
import { answerCalls, tell } from '../ipc/channel'
import { answerPageCalls } from '../ipc/page-calls'
import { settings } from '../settings'
import type { Shops } from '../shops/shops'
import { officeLanguage } from '../words'
import { serveAppScheme } from './app-scheme'
import { createWindow, loadPath, raise } from './create-window'
import { guardSession } from './guards'

/** The storefront as a visitor sees it. It shares no storage with the office, and has no token. */
export class PreviewWindow extends EventEmitter<{ kiosk: [] }> {
  #window?: BrowserWindow
  #isQuitting = false
  #session?: Session

  constructor(private readonly shops: Shops) {
    super()
    shops.on('change', () => {
      if (!shops.connection) this.close()
    })
    app.on('before-quit', (event) => (this.#isQuitting = !event.defaultPrevented))
    // Without a shop there would be nothing to show, and no password to leave by.
    if (!shops.connection) settings.set('isKiosk', undefined)
  }

  /** It outlasts a restart, or pulling the plug would open the office. */
  get isKiosk(): boolean {
    return settings.get('isKiosk') === true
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

  #setKiosk(window: BrowserWindow, isKiosk: boolean): void {
    settings.set('isKiosk', isKiosk)
    window.setKiosk(isKiosk)
    loadPath(window, '/preview')
    this.emit('kiosk')
  }

  #openSession(): Session {
    const own = session.fromPartition('preview')
    guardSession(own)
    serveAppScheme(own, ['preview.html', 'storefront.html'], this.shops)
    return own
  }

  #create(): BrowserWindow {
    this.#session ??= this.#openSession()
    const window = createWindow('preview', this.#session)
    window.on('closed', () => (this.#window = undefined))
    window.on('close', (event) => {
      if (this.isKiosk && !this.#isQuitting) event.preventDefault()
    })
    if (this.isKiosk) window.setKiosk(true)
    answerCalls<keyof PreviewCalls>(window, {
      isKiosk: () => this.isKiosk,
      setKiosk: async (isOn, email, password) => {
        const check = (await this.shops.connection?.checkStaff(email, password)) ?? 'unreachable'
        if (check === 'passed') this.#setKiosk(window, isOn)
        return check
      },
    })
    answerPageCalls(window, {
      send: (request, options) => this.shops.connection?.asVisitor(request, options),
      currentServer: () => this.shops.server,
      // It opens in the office's language, whichever one was tried out in it last time.
      readPreferences: () => ({ ...settings.get('previewPreferences'), language: officeLanguage() }),
      savePreferences: (preferences) => settings.set('previewPreferences', preferences),
    })
    return window
  }
}
