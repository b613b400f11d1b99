import { browserVisitorHost } from './browser-visitor'
import { desktopVisitorHost } from './desktop-visitor'
import type { PreviewHost } from './host'

// The storefront's frame has no preload, so it borrows the bridge of the preview page around it.
// A page that is in no frame is its own parent, and the content policy allows no foreign one.
const bridge = window.parent.hanoutPreview

export const host: PreviewHost = bridge ? desktopVisitorHost(bridge) : browserVisitorHost()
