import { once } from 'node:events'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'

/** A small HTTP server on loopback. `answer` gets each request with its form, and gives `{status, json, html, redirect}`. */
export async function startStandIn(answer) {
  const server = createServer(async (request, response) => {
    const form = Object.fromEntries(new URLSearchParams(await text(request)))
    const { status = 200, json, html, redirect } = await answer(request, form)
    if (redirect) response.writeHead(303, { location: redirect }).end()
    else if (html) response.writeHead(status, { 'content-type': 'text/html; charset=utf-8' }).end(html)
    else response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(json ?? {}))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    async stop() {
      server.close().closeAllConnections()
      await once(server, 'close')
    },
  }
}
