import { browserOfficeHost } from './browser-office'
import { desktopOfficeHost } from './desktop-office'
import type { OfficeHost } from './host'

const bridge = window.hanoutOffice

export const host: OfficeHost = bridge ? desktopOfficeHost(bridge) : browserOfficeHost()
