import { type Session, shell, type WebContents } from 'electron'
import { log } from '../log'
import { settings } from '../settings'
import { externalLink, type Page, pageAt } from './addresses'
import { devServerUrl } from './app-scheme'

// For the Copy buttons. Electron grants every permission that is not refused.
const isGranted = (permission: string): boolean => permission === 'clipboard-sanitized-write'

/** Leaves a session's pages no permission and no network: main fetches all that they need. */
export function guardSession(session: Session): void {
  session.setPermissionCheckHandler((_contents, permission) => isGranted(permission))
  session.setPermissionRequestHandler((_contents, permission, decide) => decide(isGranted(permission)))
  // Files are saved by main alone, and a kiosk must open no file dialog.
  session.on('will-download', (event) => event.preventDefault())
  // The spell checker would download its dictionaries.
  session.setSpellCheckerLanguages([])
  session.setSpellCheckerEnabled(false)

  const network = ['http://*/*', 'https://*/*', 'file:///*']
  // Hot reload comes over a WebSocket.
  const urls = devServerUrl ? network : [...network, 'ws://*/*', 'wss://*/*']
  session.webRequest.onBeforeRequest({ urls }, (_details, decide) => decide({ cancel: true }))
}

/** Keeps a window on its own page and its frames on the storefront. Outside links go to the system. */
export function guardNavigation(contents: WebContents, page: Page): void {
  contents.on('will-frame-navigate', (event) => {
    if (pageAt(event.url) === (event.isMainFrame ? page : 'storefront.html')) return
    event.preventDefault()
    openOutside(event.url)
  })
  contents.setWindowOpenHandler(({ url }) => {
    openOutside(url)
    return { action: 'deny' }
  })
  contents.on('will-attach-webview', (event) => event.preventDefault())
}

function openOutside(address: string): void {
  const link = externalLink(address)
  // From a kiosk, a browser would be a way out.
  if (!link || settings.get('isKiosk')) return
  shell.openExternal(link).catch((error: Error) => log.warn(`A link did not open: ${error.message}`))
}
