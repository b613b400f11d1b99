import { setImmediate } from 'node:timers/promises'
import { app, Menu } from 'electron'
import { appId } from '../../package.json'
import { watchForCrashes } from './crashes'
import { Keychain } from './keychain/keychain'
import { log } from './log'
import type { Sharing } from './sharing/sharing'
import { Shops } from './shops/shops'
import { keepUpToDate } from './updates'
import { registerAppScheme } from './windows/app-scheme'
import { iconFile } from './windows/create-window'
import { OfficeWindow } from './windows/office-window'
import { PreviewWindow } from './windows/preview-window'

async function start(): Promise<void> {
  watchForCrashes()
  registerAppScheme()
  // Or Electron would build its own menu, only for ours to replace it.
  Menu.setApplicationMenu(null)
  // Windows shows notifications only under the id that the installer registered.
  if (process.platform === 'win32') app.setAppUserModelId(appId)
  await app.whenReady()
  app.setAboutPanelOptions({
    applicationName: app.name,
    applicationVersion: app.getVersion(),
    iconPath: iconFile,
  })
  if (!app.isPackaged) app.dock?.setIcon(iconFile)

  const keychain = new Keychain()
  const shops = new Shops(keychain)
  let sharing: Promise<Sharing> | undefined
  // Loaded only for a shop that is shared, or about to be.
  const loadSharing = (): Promise<Sharing> =>
    (sharing ??= import('./sharing/sharing').then(({ Sharing }) => new Sharing(shops, () => office.show())))
  shops.on('ownShopReady', () => shops.isShared && void loadSharing().then((loaded) => loaded.resume()))
  shops.resume()
  // The shop takes longest, so its process gets under way before the window holds up this thread.
  await setImmediate()
  const office = new OfficeWindow(shops, new PreviewWindow(shops), loadSharing)
  office.show()
  // While the window's process starts, this one has nothing else to do.
  keychain.open()
  log.info(`Hanout ${app.getVersion()} on Electron ${process.versions.electron}, ${process.platform}`)
  // Before the shop is up: the tray must be there even if it never is.
  if (shops.isShared) void loadSharing()
  keepUpToDate()

  app.on('second-instance', () => office.show())
  app.on('activate', () => office.show())
  app.on('window-all-closed', () => {
    if (process.platform !== 'darwin' && !shops.isShared) app.quit()
  })
  app.once('will-quit', (event) => {
    // Held back until the shop has closed its database.
    event.preventDefault()
    // A launch in the meantime has no window here to raise, so it may start afresh.
    app.releaseSingleInstanceLock()
    void shops.stop().finally(() => app.exit())
  })
}

// The lock belongs to the profile folder, which importing the settings has chosen by now.
if (app.requestSingleInstanceLock()) void start()
else app.quit()
