/** Loopback, private ranges, bare machine names and names that exist only on a local network. */
const localHost =
  /^((127|10|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+)+|\[::1\]|[\w-]+|.+\.(local|lan|internal|home\.arpa))$/

export const isLocalHost = (hostname: string): boolean => localHost.test(hostname)

/**
 * The origins that an address may mean, as people type or paste it, in the order to try them.
 * A path is dropped: Hanout serves from the root, so `/admin` or `/api/v1` adds nothing.
 */
export function originsFor(typed: string): string[] {
  // Text copied from an Arabic message often carries invisible direction marks.
  const address = typed.replace(/\p{Cf}/gu, '').trim()
  if (/\s/.test(address)) return []
  const candidates = address.includes('://') ? [address] : [`https://${address}`, `http://${address}`]
  // Across the internet, a failure of HTTPS must not send a password in the clear.
  const isWanted = (url: URL): boolean =>
    url.protocol === 'https:' || candidates.length === 1 || isLocalHost(url.hostname)
  return candidates
    .flatMap((candidate) => URL.parse(candidate) ?? [])
    .filter((url) => ['https:', 'http:'].includes(url.protocol) && !url.username && !url.password)
    .filter(isWanted)
    .map((url) => url.origin)
}
