/**
 * The origins that an address may mean, as people type or paste it, in the order to try them.
 * A path is dropped: Hanout serves from the root, so `/admin` or `/api/v1` adds nothing.
 */
export function originsFor(typed: string): string[] {
  // Text copied from an Arabic message often carries invisible direction marks.
  const address = typed.replace(/\p{Cf}/gu, '').trim()
  if (/\s/.test(address)) return []
  const candidates = address.includes('://') ? [address] : [`https://${address}`, `http://${address}`]
  return candidates
    .flatMap((candidate) => URL.parse(candidate) ?? [])
    .filter((url) => ['https:', 'http:'].includes(url.protocol) && !url.username && !url.password)
    .map((url) => url.origin)
}
