import { commands, type OfficeBridge } from '@shared/desktop/channels'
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
    openPreview: (path) => void bridge.openPreview(path),
    refreshPreview: () => void bridge.refreshPreview(),
    setUnsavedWork: (hasUnsavedWork) => void bridge.setUnsavedWork(hasUnsavedWork),

    shops: {
      overview: bridge.shopsOverview,
      onChange: bridge.onShopsChange,
      create: bridge.createShop,
      openOwn: bridge.openOwnShop,
      openDemo: (onProgress) => {
        const stopListening = bridge.onDemoProgress(onProgress)
        return bridge.openDemo().finally(stopListening)
      },
      connect: bridge.connect,
      forget: (url) => void bridge.forgetServer(url),
      restart: bridge.restartShop,
      leave: () => void bridge.leaveShop(),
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
