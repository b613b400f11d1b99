import { once } from 'node:events'
import {
  createServer,
  type IncomingMessage,
  request,
  type RequestListener,
  type ServerResponse,
} from 'node:http'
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

type Detour = (request: IncomingMessage, response: ServerResponse, pass: () => void) => unknown

/** Stands in front of a real shop, as a host's proxy does. `detours` answer their paths in its place, or `pass` them on. */
export async function recordingProxy(shopUrl: string, detours: Record<string, Detour> = {}) {
  const proxy = await recordingServer((incoming, response) => {
    const { url = '', method, headers } = incoming
    function pass() {
      const outgoing = request(shopUrl + url, { method, headers }, (answer) => {
        answer.pipe(response.writeHead(answer.statusCode ?? 502, answer.headers))
      })
      incoming.pipe(outgoing.on('error', () => response.destroy()))
    }
    if (url in detours) detours[url](incoming, response, pass)
    else pass()
  })

  function token() {
    const header = proxy.requests.findLast(({ headers }) => headers.authorization)?.headers.authorization
    if (!header) throw new Error('No request has carried a token')
    return header.replace('Bearer ', '')
  }
  return { ...proxy, token }
}
