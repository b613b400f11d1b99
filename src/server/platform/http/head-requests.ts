/** HEAD is answered by the GET routes. Fastify would add a copy of each, which takes a seventh of a start. */
import type { IncomingMessage } from 'node:http'
import { Readable } from 'node:stream'
import type { FastifyInstance, FastifyServerOptions } from 'fastify'

const routedAsGet = new WeakSet<IncomingMessage>()

export const headRoutedAsGet = {
  exposeHeadRoutes: false,
  // The one hook that comes before the router.
  rewriteUrl(request) {
    if (request.method === 'HEAD') {
      routedAsGet.add(request)
      request.method = 'GET'
    }
    return request.url ?? '/'
  },
} satisfies FastifyServerOptions

/** Call it before any other hook is added. Node itself leaves the body out. */
export function answerHeads(app: FastifyInstance): void {
  app.addHook('onRequest', ({ raw }, _reply, done) => {
    if (routedAsGet.has(raw)) raw.method = 'HEAD'
    done()
  })
  app.addHook('onSend', ({ method }, _reply, payload, done) => {
    if (method !== 'HEAD' || !(payload instanceof Readable)) return done()
    // A file that is still being opened can yet fail, and an error that nobody hears ends the process.
    payload.on('error', () => {})
    // The headers would wait for its end, and the events have none.
    payload.destroy()
    done(null, null)
  })
}
