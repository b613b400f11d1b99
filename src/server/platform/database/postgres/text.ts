/**
 * PostgreSQL's text cannot hold NUL, which a file, a query string or another service's error may. So U+0000 is stored as U+0001 U+0001, and U+0001 as
 * U+0001 U+0002, which keeps their order. Half a surrogate pair becomes U+FFFD, as it does in any UTF-8.
 */
const escape = '\u0001'
const loneSurrogates = /\p{Surrogate}/gu

const toStored = (text: string): string =>
  text
    .replaceAll(escape, `${escape}\u0002`)
    .replaceAll('\0', `${escape}\u0001`)
    .replace(loneSurrogates, '\uFFFD')

const escapePairs = new RegExp(`${escape}.`, 'gs')

export const fromStored = (text: string): string =>
  text.includes(escape) ? text.replace(escapePairs, (pair) => (pair[1] === escape ? '\0' : escape)) : text

export function storedValue(value: unknown): unknown {
  if (typeof value === 'string') return toStored(value)
  if (Array.isArray(value)) return value.map(storedValue)
  return Number.isNaN(value) ? null : value
}
