import { app, BrowserWindow, session } from 'electron'
import type { Command, OfficeCalls } from '@shared/desktop/channels'
import { copyDiagnostics, gatherDiagnostics } from '../diagnostics'
import { answerBackupCalls } from '../ipc/backup-calls'
import { answerCalls, type Handlers, tell } from '../ipc/channel'
import { answerEventCalls } from '../ipc/event-calls'
import { answerFileCalls } from '../ipc/file-calls'
import { answerPageCalls } from '../ipc/page-calls'
import { openLog } from '../log'
import { hideMenu, showMenu } from '../menu'
import { Notifier } from '../notifier'
import { quitUnasked } from '../quit'
import { settings } from '../settings'
import type { Sharing } from '../sharing/sharing'
import type { Shops } from '../shops/shops'
import { officeLanguage } from '../words'
import { serveAppScheme } from './app-scheme'
import { createWindow, loadPath, raise } from './create-window'
import { guardSession } from './guards'
import type { PreviewWindow } from './preview-window'
import { printPage } from './printing'
import { UnsavedWork } from './unsaved-work'

const homePath = '/admin'

/** The back office's window, and the native menu that drives it. */
export class OfficeWindow {
  #window?: BrowserWindow
  #offered: Command[] = []
  #notifier = new Notifier()
  #unsavedWork = new UnsavedWork()
  #isQuitting = false

  constructor(
    private readonly shops: Shops,
    private readonly preview: PreviewWindow,
    private readonly sharing: () => Promise<Sharing>,
  ) {
    guardSession(session.defaultSession)
    serveAppScheme(session.defaultSession, ['office.html'], shops)
    shops.on('change', () => {
      tell(this.#window, 'onShopsChange', shops.overview())
      this.#updateMenu()
    })
    preview.on('kiosk', () => {
      this.#updateMenu()
      if (preview.isKiosk) this.#window?.hide()
      else this.show()
    })
    app.on('before-quit', (event) => (this.#isQuitting = !event.defaultPrevented))
    this.#updateMenu()
  }

  /** While the preview is a kiosk, every way to the office leads there instead. */
  show(): void {
    if (this.preview.isKiosk) return this.preview.show('/')
    if (this.#window) raise(this.#window)
    else this.#window = this.#create()
  }

  #create(): BrowserWindow {
    const window = createWindow('office', session.defaultSession)
    answerCalls(window, this.#calls(window))
    answerFileCalls(window, this.shops)
    answerBackupCalls(window, this.shops, () => this.#startOver())
    answerEventCalls(window, this.shops)
    answerPageCalls(window, {
      send: (request, options) => this.shops.connection?.asStaff(request, options),
      currentServer: () => this.shops.server,
      readPreferences: () => settings.get('officePreferences') ?? {},
      savePreferences: (preferences) => {
        const language = officeLanguage()
        settings.set('officePreferences', preferences)
        if (officeLanguage() === language) return
        this.#updateMenu()
        if (this.shops.isShared) void this.sharing().then((sharing) => sharing.showPresence())
      },
    })

    window.webContents.on('did-navigate', () => this.#forgetPage())
    window.webContents.on('render-process-gone', () => this.#forgetPage())
    window.on('close', (event) => {
      const address = URL.parse(window.webContents.getURL())
      settings.set('officePath', address ? address.pathname + address.search : undefined)
      if (!this.#unsavedWork.exists) return
      event.preventDefault()
      void this.#askThenClose(window)
    })
    window.on('closed', () => {
      this.#window = undefined
      this.#forgetPage()
      this.preview.close()
    })
    // It opens where it was closed.
    loadPath(window, settings.get('officePath') ?? homePath)
    return window
  }

  #calls(window: BrowserWindow): Handlers<keyof OfficeCalls> {
    const { shops, preview } = this
    return {
      signOut: () => shops.connection?.signOut(),
      shopsOverview: () => shops.overview(),
      createShop: (shop) => shops.create(shop),
      openOwnShop: () => shops.openOwn(),
      openDemo: () => shops.openDemo((fraction) => tell(window, 'onDemoProgress', fraction)),
      connect: (address, fingerprint) => shops.connect(address, fingerprint),
      forgetServer: (url) => shops.forget(url),
      restartShop: () => shops.restart(),
      leaveShop: () => this.#leaveShop(),
      sharingState: async () => (await this.sharing()).state(),
      setSharing: async (isOn, port) => (await this.sharing()).set(isOn, port),
      openLog,
      diagnostics: () => gatherDiagnostics(shops),
      openPreview: (path) => preview.show(path),
      refreshPreview: () => preview.refresh(),
      print: (size) => printPage(window.webContents, size),
      setUnsavedWork: (hasUnsavedWork) => this.#unsavedWork.report(hasUnsavedWork),
      notify: async (title, body) => {
        // A kiosk's screen faces the shop's customers.
        const isClicked = !preview.isKiosk && (await this.#notifier.show(title, body))
        if (isClicked) this.show()
        return isClicked
      },
      offerCommands: (offered) => {
        this.#offered = offered
        this.#updateMenu()
      },
    }
  }

  #updateMenu(): void {
    if (this.preview.isKiosk) return hideMenu()
    showMenu({
      offered: this.#offered,
      run: (command) => void this.#run(command),
      copyDiagnostics: () => void copyDiagnostics(this.shops),
      switchShop: this.shops.connection && (() => void this.#leaveShop()),
    })
  }

  async #run(command: Command): Promise<void> {
    const focused = BrowserWindow.getFocusedWindow()
    const isReversal = command === 'undo' || command === 'redo'
    // In the preview, only its own text is meant.
    if (isReversal && focused && focused !== this.#window) return focused.webContents[command]()
    if (command !== 'preview') this.show()
    tell(this.#window, 'onCommand', command)
  }

  /** A fresh page, so that nothing read from one shop is ever shown in another. */
  async #leaveShop(): Promise<void> {
    if (!(await this.#unsavedWork.mayDiscard(this.#window))) return
    if (this.shops.isShared && !(await (await this.sharing()).mayLeave())) return
    await this.shops.leave()
    this.#startOver()
  }

  #startOver(): void {
    settings.set('officePath', undefined)
    if (this.#window) loadPath(this.#window, homePath)
    this.show()
  }

  async #askThenClose(window: BrowserWindow): Promise<void> {
    // Holding the window open has called off the quit, if that is what closed it.
    const wasQuitting = this.#isQuitting
    this.#isQuitting = false
    if (!(await this.#unsavedWork.mayDiscard(this.#window))) return
    this.#unsavedWork.forget()
    if (wasQuitting) quitUnasked()
    else window.close()
  }

  /** What a page told main ends with that page. */
  #forgetPage(): void {
    this.#unsavedWork.forget()
    this.#offered = []
    this.#updateMenu()
  }
}
