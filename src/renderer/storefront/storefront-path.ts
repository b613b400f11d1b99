import { pageFor } from '@shared/pages'

/** Files, pictures and the API share the storefront's origin, but are not among its pages. */
const notAPage = /^\/(api|assets)(\/|$)|\.|\/\//i

/** The path, if it leads to a storefront page of this origin. Anything else leads to the home page. */
export function storefrontPath(wanted: string | null): string {
  const base = 'https://shop.invalid'
  if (!wanted?.startsWith('/')) return '/'
  try {
    // Judged as a browser and a server would read it: `/\host` is another site, and `/a/../%61dmin` is the office.
    const { origin, pathname, search, hash } = new URL(wanted, base)
    const decoded = decodeURIComponent(pathname)
    const isStorefront = origin === base && pageFor(decoded) === 'storefront.html' && !notAPage.test(decoded)
    return isStorefront ? pathname + search + hash : '/'
  } catch {
    return '/'
  }
}

/** Where the `next` of a query string leads after logging in. */
export const returnPath = (search: string): string => storefrontPath(new URLSearchParams(search).get('next'))
