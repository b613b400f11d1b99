import { pageFor } from '@shared/pages'

export const appScheme = 'hanout'
export const appOrigin = `${appScheme}://app`

export type Page = ReturnType<typeof pageFor>

/** The page that an address of the app's own shows, and nothing for any other address. */
export function pageAt(address: string): Page | undefined {
  const url = URL.parse(address)
  // A custom scheme's `origin` is "null" here, so its parts are compared.
  return url && `${url.protocol}//${url.host}` === appOrigin ? pageFor(url.pathname) : undefined
}

/** The address as it may be handed to the system: a call, a mail or a secure site, and nothing else. */
export function externalLink(address: string): string | undefined {
  const url = URL.parse(address)
  if (!url || !['tel:', 'mailto:', 'https:'].includes(url.protocol)) return undefined
  // Some mail programs attach any file that the query names.
  if (url.protocol === 'mailto:') url.search = ''
  return url.href
}
