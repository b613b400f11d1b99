import { X509Certificate } from 'node:crypto'
import { once } from 'node:events'
import { isIP } from 'node:net'
import { connect } from 'node:tls'
import { sharedShopName } from '../sharing/fingerprint'
import { isLocalHost } from './server-address'

/** A site with a public name can have a real certificate, so nobody is ever asked to trust another for it. */
export const mayBeShared = (hostname: string): boolean => isIP(hostname) !== 0 || isLocalHost(hostname)

/** The certificate at this address, if it is of the kind that a shared shop makes. Nothing is sent but the handshake. */
export async function sharedCertificateAt(
  url: string,
  timeoutMs: number,
): Promise<X509Certificate | undefined> {
  const { hostname, port } = new URL(url)
  const host = hostname.replace(/^\[|\]$/g, '')
  if (!mayBeShared(host)) return undefined

  const socket = connect({ host, port: Number(port || 443), rejectUnauthorized: false })
  try {
    await once(socket, 'secureConnect', { signal: AbortSignal.timeout(timeoutMs) })
    const certificate = new X509Certificate(socket.getPeerCertificate().raw)
    const isOurKind =
      certificate.subject === `CN=${sharedShopName}` && certificate.verify(certificate.publicKey)
    return isOurKind ? certificate : undefined
  } catch {
    // The caller already has a failure to report.
    return undefined
  } finally {
    socket.destroy()
  }
}
