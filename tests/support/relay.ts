import { once } from 'node:events'
import { type AddressInfo, connect, createServer, type Socket } from 'node:net'
import { pipeline } from 'node:stream'

/** Stands on loopback between a shop and the tests' database, so that one test can lose it while the others go on. */
export async function startRelay(databaseUrl: string) {
  const target = new URL(databaseUrl)
  const sockets = new Set<Socket>()
  let isCut = false
  const server = createServer({ noDelay: true }, (shop) => {
    if (isCut) return void shop.destroy()
    sockets.add(shop)
    const database = connect({ host: target.hostname, port: Number(target.port || 5432), noDelay: true })
    pipeline(shop, database, shop, () => sockets.delete(shop))
  }).unref()
  await once(server.listen(0, '127.0.0.1'), 'listening')

  const url = new URL(databaseUrl)
  url.host = `127.0.0.1:${(server.address() as AddressInfo).port}`
  return {
    url: url.href,
    cut() {
      isCut = true
      for (const socket of sockets) socket.destroy()
    },
    mend: () => void (isCut = false),
  }
}
