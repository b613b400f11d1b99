import type { PreviewBridge } from '@shared/desktop/channels'
import { desktopPageHost } from './desktop-page'
import type { PreviewHost } from './host'

export function desktopVisitorHost(bridge: PreviewBridge): PreviewHost {
  return {
    ...desktopPageHost(bridge),
    onShow: bridge.onShow,
    onRefresh: bridge.onRefresh,
    kiosk: { isOn: bridge.isKiosk, set: bridge.setKiosk },
  }
}
