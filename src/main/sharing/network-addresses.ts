import { networkInterfaces } from 'node:os'

/** IPv4 alone: a router hides those addresses from the internet, which is not so for IPv6. */
export const everyNetwork = '0.0.0.0'

/** The addresses at which other computers find one that listens on `host`. */
export function networkAddresses(host: string, interfaces = networkInterfaces()): string[] {
  if (host !== everyNetwork) return [host]
  const addresses = Object.values(interfaces)
    .flatMap((entries) => entries ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address)
  // A shop's router nearly always hands out these. The others tend to belong to a VPN or a virtual machine.
  const isLikely = (address: string): boolean => address.startsWith('192.168.')
  return [...addresses.filter(isLikely), ...addresses.filter((address) => !isLikely(address))]
}
