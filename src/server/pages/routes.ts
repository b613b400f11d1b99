import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import fastifyStatic from '@fastify/static'
import type { FastifyInstance, FastifyReply } from 'fastify'
import { pageFor } from '@shared/pages'
import { languageOf, originOf } from '../platform/http/api'
import { unknownRoute } from '../platform/http/failures'
import { readSettings } from '../settings/settings'
import type { Shop } from '../shop'
import { serveCrawlerFiles } from './crawler-routes'
import { bareHead, publicHead, withHead } from './head'
import { summarisePage, type Visit } from './summaries'

/** The storefront's pages that belong to one shopper. */
const privatePaths = /^\/(cart|login|register|(user|order)\/.+)$/

const keepOutOfSearch = (reply: FastifyReply): void => void reply.header('x-robots-tag', 'noindex')

/** Of a query, only a list's page number makes a page of its own. */
function pageNumberIn(search: string): string {
  const page = new URLSearchParams(search).get('page') ?? ''
  return /^\d{1,6}$/.test(page) && Number(page) > 1 ? `?page=${Number(page)}` : ''
}

/** Serves the built storefront, office and preview. Each page routes the rest of its address itself. */
export async function servePages(
  app: FastifyInstance,
  shop: Shop,
  { webRoot, publicUrl }: { webRoot: string; publicUrl?: string },
): Promise<void> {
  await app.register(fastifyStatic, {
    root: join(webRoot, 'assets'),
    prefix: '/assets/',
    index: false,
    preCompressed: true,
    // Their names change with their content.
    immutable: true,
    maxAge: '1y',
  })
  serveCrawlerFiles(app, shop, publicUrl)

  app.get('/*', async (request, reply) => {
    const [pathname = '/', search = ''] = request.url.split('?')
    if (/^\/api(\/|$)|\.\w+$/i.test(pathname)) throw unknownRoute(request)
    const file = pageFor(pathname)
    const page = await readFile(join(webRoot, file), 'utf8')
    if (file !== 'storefront.html') {
      keepOutOfSearch(reply)
      return sendPage(reply, page)
    }

    const db = shop.database.read
    const language = languageOf(request)
    const visit: Visit = {
      db,
      settings: await readSettings(db),
      origin: originOf(request, publicUrl),
      language,
    }
    const path = pathname.toLowerCase().replace(/(?<=.)\/$/, '')
    const summary = await summarisePage(visit, path)
    if (!summary) {
      keepOutOfSearch(reply)
      return sendPage(
        reply.code(privatePaths.test(path) ? 200 : 404),
        withHead(page, bareHead(visit), language),
      )
    }
    const head = publicHead(visit, { ...summary, path: summary.path + pageNumberIn(search) })
    return sendPage(reply, withHead(page, head, language))
  })
}

function sendPage(reply: FastifyReply, page: string): FastifyReply {
  return reply.type('text/html; charset=utf-8').header('cache-control', 'no-cache').send(page)
}
