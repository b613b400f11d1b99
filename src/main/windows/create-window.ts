import { join } from 'node:path'
import { BrowserWindow, nativeTheme, type Rectangle, screen, type Session, type Size } from 'electron'
import { reloadAfterCrash } from '../crashes'
import { log } from '../log'
import { addTextMenu } from '../menu'
import { settings } from '../settings'
import { appOrigin } from './addresses'
import { fitOnScreen, frameOffset } from './fit-on-screen'
import { guardNavigation } from './guards'

export type WindowName = 'office' | 'preview'

export const iconFile = join(__dirname, '../../resources/icon.png')
/** A window decodes its icon before it opens, so it gets a small one. */
export const windowIconFile = join(__dirname, '../../resources/window-icon.png')

const sizes: Record<WindowName, { first: Size; least: Size }> = {
  office: { first: { width: 1360, height: 860 }, least: { width: 960, height: 600 } },
  preview: { first: { width: 1320, height: 820 }, least: { width: 440, height: 480 } },
}

/** No event says when the window manager has placed a window. By then it has. */
const placingMs = 500

/** A sandboxed, guarded window, placed where it was last time. It shows itself once its page has loaded. */
export function createWindow(name: WindowName, session: Session): BrowserWindow {
  const { first, least } = sizes[name]
  const place = settings.get(`${name}Window`)
  const bounds = place?.bounds ?? centred(first)
  const fitted = fitOnScreen(bounds, screen.getDisplayMatching(bounds).workArea)
  const window = new BrowserWindow({
    ...fitted,
    minWidth: least.width,
    minHeight: least.height,
    title: 'Hanout',
    // A page that is on the screen waits for the graphics process before it reads its scripts.
    show: false,
    paintWhenInitiallyHidden: false,
    icon: windowIconFile,
    autoHideMenuBar: name === 'preview',
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#161513' : '#f5f3ef',
    webPreferences: {
      session,
      preload: join(__dirname, `../preload/${name}.js`),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  })
  showOnceLoaded(window)
  if (place?.isMaximized) window.once('show', () => window.maximize())
  rememberPlace(window, name, fitted)
  guardNavigation(window.webContents, `${name}.html`)
  addTextMenu(window.webContents)
  reloadAfterCrash(window, { holdsWork: name === 'office' })
  return window
}

function showOnceLoaded(window: BrowserWindow): void {
  let isDue = true
  window.once('show', () => (isDue = false))
  function show(): void {
    if (isDue && !window.isDestroyed()) window.show()
  }
  // The second also comes when the page fails.
  window.webContents.once('dom-ready', show).once('did-stop-loading', show)
}

function rememberPlace(window: BrowserWindow, name: WindowName, asked: Rectangle): void {
  let placed: Rectangle | undefined
  let placing: NodeJS.Timeout | undefined
  window.once('show', () => (placing = setTimeout(() => (placed = window.getNormalBounds()), placingMs)))
  window.on('closed', () => clearTimeout(placing))
  window.on('close', () => {
    const offset = frameOffset(asked, placed ?? window.getNormalBounds())
    const { x, y, width, height } = window.getNormalBounds()
    const bounds = { x: x - offset.x, y: y - offset.y, width, height }
    settings.set(`${name}Window`, { bounds, isMaximized: window.isMaximized() })
  })
}

export function loadPath(window: BrowserWindow, path: string): void {
  // It also rejects when the window closes or moves on first, which is no fault.
  window.loadURL(appOrigin + path).catch((error: Error) => log.warn(`${path} did not load: ${error.message}`))
}

export function raise(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore()
  window.show()
}

function centred({ width, height }: Size): Rectangle {
  const area = screen.getPrimaryDisplay().workArea
  const x = Math.round(area.x + (area.width - width) / 2)
  const y = Math.round(area.y + (area.height - height) / 2)
  return { x, y, width, height }
}
