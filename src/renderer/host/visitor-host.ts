import { browserVisitorHost } from './browser-visitor'
import type { PreviewHost } from './host'

export const host: PreviewHost = browserVisitorHost()
