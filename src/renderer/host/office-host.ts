import { browserOfficeHost } from './browser-office'
import type { OfficeHost } from './host'

export const host: OfficeHost = browserOfficeHost()
