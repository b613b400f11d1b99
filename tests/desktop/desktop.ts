import { readdirSync, readFileSync, rmSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { _electron, type ElectronApplication, expect, type Page } from '@playwright/test'
import { Client } from '../support/client'
import { scratchFolder } from '../support/served-shop'

const keychainService = 'Hanout'
// Loaded late, so that the tests can be listed where keytar is not installed.
const loadKeytar = async () => (await import('keytar')).default

/** Ant Design keeps a dialog or a list still and unseen before it moves it. A click aimed then is carried off its target. */
function holdClicksForMotion(page: Page) {
  const aboutToMove = ['appear-prepare', 'appear-start', 'enter-prepare', 'enter-start']
    .map((step) => `[class*="-${step}"]`)
    .join()
  // Before each action, Playwright waits until a handler's locator has gone.
  return page.addLocatorHandler(page.locator(aboutToMove).filter({ visible: true }).first(), async () => {})
}

/** The built app in real Electron, with a profile folder of its own. */
export class Desktop {
  readonly profile = scratchFolder()
  /** Uncaught errors and content policy violations, from every window. */
  readonly faults: string[] = []
  app!: ElectronApplication
  office!: Page
  /** What the app and its processes have written to stdout and stderr. */
  output = ''
  #isRunning = false

  constructor(
    readonly electronPath: string,
    private readonly flags: string[],
  ) {}

  get env() {
    return { ...process.env, HANOUT_USER_DATA: this.profile }
  }

  argsFor = (appFolder = '.') => [resolve(appFolder), '--lang=en-GB', ...this.flags]

  async launch({ env = {}, appFolder = '.', executablePath = this.electronPath } = {}) {
    this.app = await _electron.launch({
      executablePath,
      args: this.argsFor(appFolder),
      env: { ...this.env, ...env },
    })
    this.#isRunning = true
    this.app.on('close', () => (this.#isRunning = false))
    const { stdout, stderr } = this.app.process()
    for (const stream of [stdout, stderr]) stream?.on('data', (chunk) => (this.output += chunk))
    this.app.context().on('weberror', (fault) => this.faults.push(String(fault.error().stack)))
    this.app.context().on('console', (message) => {
      if (message.text().includes('Content Security Policy')) this.faults.push(message.text())
    })
    this.office = await this.app.firstWindow()
    await holdClicksForMotion(this.office)
    // A window that has closed again needs none.
    this.app.on('window', (page) => holdClicksForMotion(page).catch(() => undefined))
    return this.office
  }

  /** Not `app.close()`: were the quit held up by a question, that would wait for ever, and cut off `remove`. */
  quit = () => this.#endBy(({ app }) => void setImmediate(() => app.quit()))

  /** As a crash does: nothing is told, and nothing is flushed. */
  async kill() {
    const closed = this.app.waitForEvent('close')
    process.kill(await this.app.evaluate(() => process.pid), 'SIGKILL')
    await closed
  }

  async restart(options = {}) {
    await this.quit()
    return this.launch(options)
  }

  /** Clicks an item of the native menu, once it is enabled. */
  async chooseFromMenu(id: string) {
    await expect.poll(async () => (await this.menuItem(id)).enabled).toBe(true)
    await this.app.evaluate(({ Menu }, id) => Menu.getApplicationMenu()?.getMenuItemById(id)?.click(), id)
  }

  menuItem = (id: string) =>
    this.app.evaluate(({ Menu }, id) => {
      const item = Menu.getApplicationMenu()?.getMenuItemById(id)
      return { label: item?.label, enabled: item?.enabled }
    }, id)

  async openPreview() {
    const opened = this.app.waitForEvent('window')
    await this.chooseFromMenu('preview')
    return opened
  }

  log = () => readFileSync(join(this.profile, 'logs/hanout.log'), 'utf8')

  /** The shop that the app started last, as its log tells. */
  localShop() {
    const [, url, pid] = [...this.log().matchAll(/listening on (\S+) \(process (\d+)\)/g)].at(-1) ?? []
    return { visitor: new Client(url), pid: Number(pid) }
  }

  /** This profile's tokens in the system's keychain, read from outside the app. */
  async savedTokens() {
    return (await this.#keychainEntries()).map((entry) => entry.password)
  }

  async overwriteSavedToken(secret: string) {
    const [{ account }] = await this.#keychainEntries()
    await (await loadKeytar()).setPassword(keychainService, account, secret)
  }

  files = () =>
    readdirSync(this.profile, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => join(entry.parentPath, entry.name))

  /** The profile's files that hold this text, as UTF-8 or as the UTF-16 of Chromium's storage. */
  filesHolding(text: string) {
    const forms = [Buffer.from(text, 'utf8'), Buffer.from(text, 'utf16le')]
    return this.files().filter((path) => forms.some((form) => readFileSync(path).includes(form)))
  }

  async remove() {
    if (this.#isRunning) {
      // No question about a shared shop or unsaved work may hold the app open.
      await this.#endBy(({ app, BrowserWindow }) => {
        setImmediate(() => {
          app.removeAllListeners('before-quit')
          for (const window of BrowserWindow.getAllWindows()) window.destroy()
          app.quit()
        })
      })
    }
    const keytar = await loadKeytar()
    for (const { account } of await this.#keychainEntries()) {
      await keytar.deletePassword(keychainService, account)
    }
    rmSync(this.profile, { recursive: true, force: true })
  }

  async #endBy(inMain: (electron) => void) {
    await Promise.all([this.app.waitForEvent('close'), this.app.evaluate(inMain)])
  }

  async #keychainEntries() {
    const entries = await (await loadKeytar()).findCredentials(keychainService)
    return entries.filter(({ account }) => account.endsWith(this.profile))
  }
}
