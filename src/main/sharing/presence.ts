import { app, Menu, nativeImage, powerMonitor, powerSaveBlocker, Tray } from 'electron'
import { Notifier } from '../notifier'
import { askBeforeQuitting, quitUnasked } from '../quit'
import { windowIconFile } from '../windows/create-window'
import { words } from '../words'
import { mayCutOff } from './warnings'

/** The menu bar of macOS does not scale an icon to fit. */
const menuBarIconPx = 18

function trayIcon(): Electron.NativeImage {
  const icon = nativeImage.createFromPath(windowIconFile)
  return process.platform === 'darwin' ? icon.resize({ width: menuBarIconPx }) : icon
}

/** What keeps a shared shop running, and in sight, while no window is open. */
export class Presence {
  readonly #tray = new Tray(trayIcon())
  readonly #wakefulness = powerSaveBlocker.start('prevent-app-suspension')
  readonly #stopAsking = askBeforeQuitting(() => mayCutOff('quit'))
  readonly #notifier = new Notifier()

  constructor(private readonly showOffice: () => void) {
    this.#tray.on('click', showOffice)
    app.once('window-all-closed', this.#sayStillRunning)
    // A question would hold up the computer's shutdown.
    powerMonitor.on('shutdown', quitUnasked)
  }

  show(status: 'shared' | 'notShared'): void {
    const { sharing, roles } = words()
    this.#tray.setToolTip(`Hanout: ${sharing[status]}`)
    this.#tray.setContextMenu(
      Menu.buildFromTemplate([
        { label: sharing[status], enabled: false },
        { type: 'separator' },
        { label: sharing.open, click: this.showOffice },
        { label: roles.quit, click: () => app.quit() },
      ]),
    )
  }

  end(): void {
    this.#tray.destroy()
    powerSaveBlocker.stop(this.#wakefulness)
    this.#stopAsking()
    app.off('window-all-closed', this.#sayStillRunning)
    powerMonitor.off('shutdown', quitUnasked)
  }

  readonly #sayStillRunning = (): void => {
    const { title, body } = words().sharing.stillRunning
    void this.#notifier.show(title, body).then((isClicked) => isClicked && this.showOffice())
  }
}
