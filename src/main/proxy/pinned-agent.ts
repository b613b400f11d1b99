import { X509Certificate } from 'node:crypto'
import { Agent } from 'node:https'

/** The one certificate that a shared shop may show. */
export interface Pin {
  /** In PEM. */
  certificate: string
  /** Hears, at each new connection, whether it showed that certificate. */
  onCheck?: (isSame: boolean) => void
}

/** Well under the time for which the shop keeps a quiet connection. */
const idleMs = 30_000

export const isCertificateError = (code = ''): boolean => /CERT|SIGNATURE/.test(code)

/** Trusts the pinned certificate and no other, not even one that an authority vouches for. */
class PinnedAgent extends Agent {
  constructor(private readonly pin: Pin) {
    super({
      keepAlive: true,
      timeout: idleMs,
      ca: pin.certificate,
      rejectUnauthorized: true,
      // The certificate stands in for the name, which the router may change.
      checkServerIdentity: (_host, { raw }) =>
        new X509Certificate(raw).toString() === pin.certificate
          ? undefined
          : Object.assign(new Error('The certificate is not the pinned one'), { code: 'CERT_NOT_PINNED' }),
    })
  }

  override createConnection(...args: Parameters<Agent['createConnection']>) {
    const socket = super.createConnection(...args)
    socket?.once('secureConnect', () => this.pin.onCheck?.(true))
    socket?.once('error', ({ code }: NodeJS.ErrnoException) => {
      if (isCertificateError(code)) this.pin.onCheck?.(false)
    })
    return socket
  }
}

const agents = new WeakMap<Pin, Agent>()

/** One for each pin, so that its requests share their connections. */
export function agentFor(pin: Pin): Agent {
  const agent = agents.get(pin) ?? new PinnedAgent(pin)
  agents.set(pin, agent)
  return agent
}
