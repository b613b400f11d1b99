import type { X509Certificate } from 'node:crypto'

/** Tells a shared shop's certificate from any other that nobody vouches for. It proves nothing: the fingerprint does. */
export const sharedShopName = 'Hanout shared shop'

/** The first 128 bits of the certificate's SHA-256, in groups of four: short enough to be compared by eye. */
export function fingerprintOf({ fingerprint256 }: X509Certificate): string {
  const digits = fingerprint256.replaceAll(':', '').slice(0, 32)
  return digits.replace(/(.{4})(?!$)/g, '$1 ')
}
