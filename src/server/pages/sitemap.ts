/** A sitemap may hold 50,000 addresses, so /sitemap.xml is an index of smaller ones. */
import { sql } from 'kysely'
import { groupPath, productPath } from '@shared/storefront-paths'
import { productsVisibleTo } from '../catalog/product-queries'
import { allOf } from '../platform/database/search'
import type { Db } from '../platform/database/tables'
import { type Html, html } from '../platform/html'
import { notDeleted } from '../platform/lists/list'
import { fixedPaths } from './summaries'

/** Far below the limit, because nothing else is answered while one is read. */
export const productsPerSitemap = 5000

const namespace = 'http://www.sitemaps.org/schemas/sitemap/0.9'

const asXml = (root: Html): string => `<?xml version="1.0" encoding="UTF-8"?>\n${root.markup}\n`

function urlSet(origin: string, pages: { path: string; updatedAt?: string }[]): string {
  const urls = pages.map(({ path, updatedAt }) => {
    const lastChange = updatedAt && html`<lastmod>${updatedAt}</lastmod>`
    return html`<url><loc>${origin + path}</loc>${lastChange}</url>`
  })
  return asXml(html`<urlset xmlns="${namespace}">${urls}</urlset>`)
}

const publicProducts = (db: Db) =>
  db.selectFrom('products').where(allOf([notDeleted, ...productsVisibleTo(null)]))

/** A product's part follows from its row number, so it stays in the same file while others come and go. */
export async function sitemapIndex(db: Db, origin: string): Promise<string> {
  const parts = await publicProducts(db)
    .select(sql<number>`seq / ${sql.lit(productsPerSitemap)}`.as('part'))
    .distinct()
    .orderBy('part')
    .execute()
  const names = ['pages', ...parts.map(({ part }) => `products-${part}`)]
  const sitemaps = names.map((name) => html`<sitemap><loc>${origin}/sitemap-${name}.xml</loc></sitemap>`)
  return asXml(html`<sitemapindex xmlns="${namespace}">${sitemaps}</sitemapindex>`)
}

export async function pagesSitemap(db: Db, origin: string): Promise<string> {
  const pages = fixedPaths.map((path) => ({ path }))
  for (const kind of ['categories', 'brands'] as const) {
    const groups = await db.selectFrom(kind).select('id').where(notDeleted).orderBy('seq').execute()
    for (const { id } of groups) pages.push({ path: groupPath(kind, id) })
  }
  return urlSet(origin, pages)
}

/** Undefined for a part that holds no product. */
export async function productsSitemap(db: Db, origin: string, part: number): Promise<string | undefined> {
  const products = await publicProducts(db)
    .select(['id', 'updatedAt'])
    .where('seq', '>=', part * productsPerSitemap)
    .where('seq', '<', (part + 1) * productsPerSitemap)
    .orderBy('seq')
    .execute()
  const pages = products.map(({ id, updatedAt }) => ({ path: productPath(id), updatedAt }))
  return pages.length > 0 ? urlSet(origin, pages) : undefined
}
