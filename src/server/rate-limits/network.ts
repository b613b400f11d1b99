import ipaddr from 'ipaddr.js'

/** What a home or an office is given, and can change addresses within at will. */
const subscriberPrefix = 56

/** Some proxies write the client's port too. */
const withoutPort = (address: string): string =>
  /^\[(.+)\](?::\d+)?$/.exec(address)?.[1] ?? /^([\d.]+):\d+$/.exec(address)?.[1] ?? address

/** The name under which an address is counted: itself for IPv4, and its prefix for IPv6. */
export function networkOf(written: string): string {
  const address = withoutPort(written)
  if (!ipaddr.isValid(address)) return 'unknown'
  const parsed = ipaddr.process(address)
  // On a shop's own network every PC has the same prefix.
  if (parsed.kind() === 'ipv4' || ['loopback', 'linkLocal', 'uniqueLocal'].includes(parsed.range()))
    return parsed.toString()
  const prefix = parsed.toByteArray().slice(0, subscriberPrefix / 8)
  return `${Buffer.from(prefix).toString('hex')}/${subscriberPrefix}`
}
