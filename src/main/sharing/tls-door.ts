import { once } from 'node:events'
import type { Socket } from 'node:net'
import { createServer } from 'node:tls'
import type { SharingResult } from '@shared/desktop/sharing'
import type { Doorway } from '../shops/shop-messages'
import { keptIdentity } from './certificate'
import { fingerprintOf } from './fingerprint'

const handshakeMs = 15_000
/** Windows answers the second for a port that it has reserved, or that a program holds exclusively. */
const takenCodes = ['EADDRINUSE', 'EACCES']

interface Listener {
  port: number
  fingerprint: string
  close(): Promise<void>
}

/** Lets other computers in to the shop's HTTP server, over TLS. It runs in the shop's process. */
export class TlsDoor {
  #listener?: Listener

  constructor(private readonly accept: (socket: Socket) => void) {}

  /** Opens the door, or moves it. If that fails, it stays as it was. */
  async open(doorway: Doorway): Promise<SharingResult> {
    try {
      if (this.#listener?.port !== doorway.port) {
        const next = await this.#listen(doorway)
        await this.close()
        this.#listener = next
      }
      return { ok: true, fingerprint: this.#listener.fingerprint }
    } catch (error) {
      const { syscall, code = '', message } = error as NodeJS.ErrnoException
      const isTaken = syscall === 'listen' && takenCodes.includes(code)
      return { ok: false, code: isTaken ? 'port-taken' : 'failed', message }
    }
  }

  /** Also cuts every connection that came through it. */
  async close(): Promise<void> {
    const listener = this.#listener
    this.#listener = undefined
    await listener?.close()
  }

  async #listen({ host, port, certificateFile }: Doorway): Promise<Listener> {
    const { key, certificate } = await keptIdentity(certificateFile)
    const server = createServer(
      {
        key,
        cert: certificate.toString(),
        minVersion: 'TLSv1.3',
        handshakeTimeout: handshakeMs,
        noDelay: true,
      },
      this.accept,
    )
    const sockets = new Set<Socket>()
    server.on('connection', (socket: Socket) => {
      sockets.add(socket)
      socket.on('close', () => sockets.delete(socket))
    })
    // Node only reports a handshake that stalls.
    server.on('tlsClientError', (_error, socket) => socket.destroy())
    await once(server.listen(port, host), 'listening')

    return {
      port,
      fingerprint: fingerprintOf(certificate),
      async close() {
        const closed = once(server.close(), 'close')
        for (const socket of sockets) socket.destroy()
        await closed
      },
    }
  }
}
