import { writeDiagnostics } from '@shared/diagnostics'
import { send } from '@shared/http'
import { picturePath } from '@shared/pictures'
import { apiPrefix, headerNames } from '@shared/transport'
import { followEventsInBrowser } from './browser-events'
import { downloadInBrowser, saveInBrowser } from './browser-files'
import { browserNotifications } from './browser-notifications'
import { browserPreferences } from './browser-preferences'
import type { OfficeHost } from './host'
import { previewChannelName, type PreviewMessage } from './preview-channel'

const askBeforeLeaving = (event: BeforeUnloadEvent): void => event.preventDefault()

export function browserOfficeHost(): OfficeHost {
  // Loaded only here, since the desktop's page makes no request of its own.
  const http = import('axios').then(({ default: axios }) =>
    axios.create({ baseURL: apiPrefix, headers: { [headerNames.session]: 'cookie' } }),
  )
  const request: OfficeHost['request'] = async (call, options) => send(await http, call, options)
  const previewChannel = new BroadcastChannel(previewChannelName)
  const tellPreview = (message: PreviewMessage): void => previewChannel.postMessage(message)
  let preview: Window | null = null

  return {
    request,
    pictureUrl: picturePath,
    preferences: browserPreferences,
    signIn: (json) => request({ method: 'POST', path: '/auth/login', json }),
    setUpShop: (json) => request({ method: 'POST', path: '/setup', json }),
    async signOut() {
      // Only the server can clear its cookie, so a sign-out that did not reach it has not happened.
      const result = await request({ method: 'POST', path: '/auth/logout' })
      if (!result.ok) throw new Error(result.message)
      if (result.status !== 200) throw new Error(`The server answered ${result.status}`)
    },
    followEvents: followEventsInBrowser,
    download: async (path, fileName, options) => downloadInBrowser(await http, path, fileName, options),
    saveFile: saveInBrowser,
    print: () =>
      new Promise((resolve) => {
        window.addEventListener('afterprint', () => resolve({ ok: true }), { once: true })
        window.print()
      }),
    openPreview(path) {
      if (preview && !preview.closed) tellPreview({ type: 'show', path })
      else preview = window.open(`/preview?${new URLSearchParams({ path }).toString()}`, previewChannelName)
      preview?.focus()
    },
    refreshPreview: () => tellPreview({ type: 'refresh' }),
    notifications: browserNotifications,
    diagnostics() {
      const facts = { Browser: navigator.userAgent, Language: document.documentElement.lang }
      return writeDiagnostics({ facts, log: [] }, request)
    },
    setUnsavedWork(hasUnsavedWork) {
      if (hasUnsavedWork) window.addEventListener('beforeunload', askBeforeLeaving)
      else window.removeEventListener('beforeunload', askBeforeLeaving)
    },
  }
}
