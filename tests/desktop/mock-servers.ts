import { once } from 'node:events'
import { createServer, type IncomingMessage, request, type RequestListener } from 'node:http'
import type { AddressInfo } from 'node:net'

/** A server on loopback that notes what it is asked. */
export async function recordingServer(answer: RequestListener) {
  const requests: IncomingMessage[] = []
  const server = createServer((request, response) => {
    requests.push(request)
    answer(request, response)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests,
    async [Symbol.asyncDispose]() {
      server.closeAllConnections()
      await once(server.close(), 'close')
    },
  }
}

/** Stands in front of a real shop, as a host's proxy does. `detours` answer their paths in its place. */
export async function recordingProxy(shopUrl: string, detours: Record<string, RequestListener> = {}) {
  const proxy = await recordingServer((incoming, response) => {
    const { url = '', method, headers } = incoming
    if (url in detours) return detours[url](incoming, response)
    const outgoing = request(shopUrl + url, { method, headers }, (answer) => {
      answer.pipe(response.writeHead(answer.statusCode ?? 502, answer.headers))
    })
    incoming.pipe(outgoing.on('error', () => response.destroy()))
  })

  function token() {
    const header = proxy.requests.findLast(({ headers }) => headers.authorization)?.headers.authorization
    if (!header) throw new Error('No request has carried a token')
    return header.replace('Bearer ', '')
  }
  return { ...proxy, token }
}
