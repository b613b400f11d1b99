import { commands, type OfficeBridge } from '@shared/desktop/channels'
import { newId } from '@shared/ids'
import { desktopPageHost } from './desktop-page'
import type { OfficeHost } from './host'

export function desktopOfficeHost(bridge: OfficeBridge): OfficeHost {
  const page = desktopPageHost(bridge, bridge.onUploadProgress)
  return {
    ...page,
    // Main takes the token out of these answers and keeps it, as a browser keeps a cookie.
    signIn: (json) => page.request({ method: 'POST', path: '/auth/login', json }),
    setUpShop: (json) => page.request({ method: 'POST', path: '/setup', json }),
    signOut: bridge.signOut,
    followEvents(listener) {
      const stopListening = bridge.onShopEvent(listener)
      void bridge.followEvents()
      return () => {
        stopListening()
        void bridge.stopEvents()
      }
    },
    async download(path, fileName, { signal, onBytes } = {}) {
      if (signal?.aborted) return { ok: false, code: 'cancelled', message: 'The download was cancelled' }
      const id = newId()
      const cancel = (): void => void bridge.cancelDownload(id)
      signal?.addEventListener('abort', cancel)
      const stopListening = bridge.onDownloadProgress((downloadId, bytes) => {
        if (downloadId === id) onBytes?.(bytes)
      })
      try {
        return await bridge.download(id, path, fileName)
      } finally {
        signal?.removeEventListener('abort', cancel)
        stopListening()
      }
    },
    saveFile: bridge.saveFile,
    print: bridge.print,
    diagnostics: bridge.diagnostics,
    savePdf: bridge.savePdf,
    openPreview: (path) => void bridge.openPreview(path),
    refreshPreview: () => void bridge.refreshPreview(),
    notifications: {
      isPermitted: () => true,
      askPermission: async () => true,
      show: (title, body, onClick) =>
        void bridge.notify(title, body).then((isClicked) => isClicked && onClick()),
    },
    setUnsavedWork: (hasUnsavedWork) => void bridge.setUnsavedWork(hasUnsavedWork),

    shops: {
      overview: bridge.shopsOverview,
      onChange: bridge.onShopsChange,
      create: bridge.createShop,
      openOwn: bridge.openOwnShop,
      backups: {
        chooseFolder: bridge.chooseFolder,
        choose: (name) => bridge.chooseBackup(name ?? null),
        restore: (onProgress) => {
          const stopListening = bridge.onRestoreProgress(onProgress)
          return bridge.restoreBackup().finally(stopListening)
        },
      },
      openDemo: (onProgress) => {
        const stopListening = bridge.onDemoProgress(onProgress)
        return bridge.openDemo().finally(stopListening)
      },
      connect: bridge.connect,
      forget: (url) => void bridge.forgetServer(url),
      restart: bridge.restartShop,
      leave: () => void bridge.leaveShop(),
      sharing: bridge.sharingState,
      setSharing: bridge.setSharing,
      openLog: () => void bridge.openLog(),
    },

    offerCommands(actions) {
      const stopListening = bridge.onCommand((command) => actions[command]?.())
      void bridge.offerCommands(commands.filter((command) => actions[command]))
      return () => {
        stopListening()
        void bridge.offerCommands([])
      }
    },
  }
}
