import { type AddressInfo, isIPv6, type Socket } from 'node:net'
import { offerSetup } from './accounts/setup-link'
import { hasStaff } from './accounts/staff'
import { type AppOptions, createApp } from './app'
import { RecentLog } from './diagnostics/recent-log'
import { sendDueMail } from './mail/sending'
import { abandonExpiredPayments } from './payments/payments'
import { catchUpSearch } from './platform/database/bulk-load'
import { keepRunning } from './platform/jobs'
import type { Log } from './platform/log'
import { joinPeers, type Peers } from './platform/peers/peers'
import { describeFailure } from './platform/storage-failures'
import type { Shop } from './shop'

export interface ServeOptions extends Omit<AppOptions, 'peers' | 'log'> {
  log: Log
  /** 0 picks a free one. */
  port: number
  host: string
}

export interface Server {
  url: string
  /** Lets its holder make the first admin. Present only while the shop has no staff. */
  setupToken?: string
  /** Also serves a connection that arrived by another way, under the same rules. */
  accept(socket: Socket): void
  close(): Promise<void>
}

const closingPatienceMs = 5_000
const minuteMs = 60_000

const listenFailures: Record<string, string> = {
  EADDRINUSE: 'another program is using that port',
  EACCES: 'this account may not use that port',
  EADDRNOTAVAIL: 'that is not an address of this computer',
}

async function serveAmong(
  peers: Peers,
  shop: Shop,
  { port, host, ...options }: ServeOptions,
): Promise<Server> {
  const setupToken = (await hasStaff(shop.database.read)) ? undefined : await offerSetup(peers)
  const log = new RecentLog(options.log)
  const app = await createApp(shop, { ...options, log, peers })
  await app.listen({ port, host }).catch((cause: NodeJS.ErrnoException) => {
    const reason = listenFailures[cause.code ?? ''] ?? cause.message
    throw new Error(`Cannot listen on ${host}:${port}: ${reason}`, { cause })
  })

  const jobs = [
    keepRunning('Sending mail', log, (stop) => sendDueMail(shop, stop)),
    keepRunning('Ending unpaid card payments', log, () => abandonExpiredPayments(shop)),
    // An import indexes its own rows, unless it is killed first.
    keepRunning('Indexing', log, (stop) => catchUpSearch(shop.database, 'products', stop), minuteMs),
  ]

  // Only logged: a shop can sell without its photos.
  if (shop.place.s3)
    shop.pictures
      .probe()
      .catch((error: unknown) => log.error('Trying the photo storage failed', describeFailure(error)))

  const address = app.server.address() as AddressInfo
  return {
    url: `http://${isIPv6(host) ? `[${host}]` : host}:${address.port}`,
    setupToken,
    accept: (socket) => void app.server.emit('connection', socket),
    async close() {
      // Requests in progress may finish, but a connection that sends nothing must not hold the shop open.
      const cutOff = setTimeout(() => app.server.closeAllConnections(), closingPatienceMs)
      // One whose request ends meanwhile would be kept alive until then.
      const sweep = setInterval(() => app.server.closeIdleConnections(), 50)
      await Promise.all([app.close(), ...jobs.map((stopJob) => stopJob())])
      clearTimeout(cutOff)
      await peers.close()
      clearInterval(sweep)
    },
  }
}

export async function serveShop(shop: Shop, options: ServeOptions): Promise<Server> {
  const peers = await joinPeers(shop.place, options.log)
  try {
    return await serveAmong(peers, shop, options)
  } catch (error) {
    await peers.close()
    throw error
  }
}
