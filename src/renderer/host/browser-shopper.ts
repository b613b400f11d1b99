import { picturePath } from '@shared/pictures'
import { headerNames } from '@shared/transport'
import { browserPreferences } from './browser-preferences'
import { fetchApi } from './fetch-api'
import type { Host } from './host'

/** Calls the shop with the session's cookie, and in the page's language, which the shop's mail follows. */
export const browserShopperHost: Host = {
  request: (request, { signal } = {}) =>
    fetchApi(request, {
      credentials: 'same-origin',
      headers: { [headerNames.session]: 'cookie', 'accept-language': document.documentElement.lang },
      signal,
    }),
  pictureUrl: picturePath,
  preferences: browserPreferences,
}
