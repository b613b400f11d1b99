import { pageFor } from '@shared/pages'

const site = 'https://shop.invalid'

/** Where the `next` of a query string leads after logging in: a storefront page of this site, or else home. */
export function returnPath(search: string): string {
  const next = new URLSearchParams(search).get('next') ?? ''
  if (!next.startsWith('/')) return '/'
  try {
    const { origin, pathname, search: query, hash } = new URL(next, site)
    const isOwnPage = origin === site && !pathname.startsWith('//') && pageFor(pathname) === 'storefront.html'
    return isOwnPage ? pathname + query + hash : '/'
  } catch {
    return '/'
  }
}
