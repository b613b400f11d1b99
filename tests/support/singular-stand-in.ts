import { randomUUID } from 'node:crypto'
import type { IncomingMessage, ServerResponse } from 'node:http'
import { buffer } from 'node:stream/consumers'
import { recordingServer } from '../desktop/mock-servers'
import { Failure } from './singular-records'
import { SingularShop } from './singular-shop'

/** Takes a request out of the server's hands by giving true. `run` lets it take effect without an answer. */
type Mishap = (request: IncomingMessage, response: ServerResponse, run: () => Promise<unknown>) => unknown

/** An existing `singular` server on loopback. */
export async function singularStandIn() {
  const shop = new SingularShop()
  const files = new Map<string, Buffer>()
  const mishaps: Mishap[] = []

  async function readForm(form: FormData, folder: string) {
    const body = {}
    for (const key of new Set(form.keys())) {
      const values = []
      for (const [place, value] of form.getAll(key).entries()) {
        if (typeof value === 'string') values.push(value)
        else values.push(await store(value, folder, key === 'images' ? place + 1 : 'cover'))
      }
      // The real server stores a gallery as its files happen to finish.
      if (key === 'images') values.reverse()
      body[key.replace('[]', '')] = values.length > 1 || key.endsWith('[]') ? values : values[0]
    }
    return body
  }

  async function store(file: File, folder: string, place: number | 'cover') {
    if (!file.type.startsWith('image/')) throw new Failure(400, 'only images allowed')
    if (place === 6) throw new Failure(500, 'Unexpected field')
    const name = `${randomUUID()}-${place}.webp`
    files.set(`/${folder}/${name}`, Buffer.from(await file.arrayBuffer()))
    return name
  }

  async function answer(request: IncomingMessage) {
    const address = new URL(request.url, shop.url)
    const type = request.headers['content-type'] ?? ''
    const bytes = await buffer(request)
    const folder = address.pathname.split('/')[3]?.replace('brand', 'brands')
    try {
      const body = type.startsWith('multipart')
        ? await readForm(await new Response(bytes, { headers: { 'content-type': type } }).formData(), folder)
        : JSON.parse(String(bytes).replaceAll('<', '&lt;') || '{}')
      return shop.answer(request.method, address, request.headers.authorization?.slice(7), body)
    } catch (error) {
      if (!(error instanceof Failure)) throw error
      return [error.status, error.body] as const
    }
  }

  const server = await recordingServer(async (request, response) => {
    for (const mishap of mishaps) {
      if (await mishap(request, response, () => answer(request)))
        return void mishaps.splice(mishaps.indexOf(mishap), 1)
    }
    const file = files.get(request.url.split('?')[0])
    if (file) return void response.writeHead(200, { 'content-type': 'image/webp' }).end(file)
    const [status, body] = await answer(request)
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body))
  })
  shop.url = server.url

  return {
    ...server,
    shop,
    files,
    /** Each happens once. */
    mishaps,
    /** The next write that matches takes effect, and its answer never arrives. */
    loseAnswerTo(matches: (request: IncomingMessage) => boolean) {
      mishaps.push(async (request, response, run) => {
        if (request.method === 'GET' || !matches(request)) return false
        await run()
        return response.destroy()
      })
    },
  }
}
