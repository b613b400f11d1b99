import type { FastifyInstance } from 'fastify'
import { originOf } from '../platform/http/api'
import { unknownRoute } from '../platform/http/failures'
import type { Shop } from '../shop'
import { pagesSitemap, productsSitemap, sitemapIndex } from './sitemap'

const xml = 'application/xml; charset=utf-8'

// The API stays open, since crawlers draw the pages from it. So do private pages, or their noindex would go unread.
const robots = (origin: string): string => `User-agent: *
Disallow: /pay/
Disallow: /products?

Sitemap: ${origin}/sitemap.xml
`

export function serveCrawlerFiles(app: FastifyInstance, shop: Shop, publicUrl?: string): void {
  const db = shop.database.read

  app.get('/robots.txt', async (request) => robots(originOf(request, publicUrl)))

  app.get('/sitemap.xml', async (request, reply) =>
    reply.type(xml).send(await sitemapIndex(db, originOf(request, publicUrl))),
  )

  app.get('/sitemap-pages.xml', async (request, reply) =>
    reply.type(xml).send(await pagesSitemap(db, originOf(request, publicUrl))),
  )

  app.get<{ Params: { part: string } }>('/sitemap-products-:part(^\\d{1,9}).xml', async (request, reply) => {
    const sitemap = await productsSitemap(db, originOf(request, publicUrl), Number(request.params.part))
    if (!sitemap) throw unknownRoute(request)
    return reply.type(xml).send(sitemap)
  })
}
