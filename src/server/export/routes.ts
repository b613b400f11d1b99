import { createReadStream } from 'node:fs'
import { mkdir, readdir, rm, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { Readable } from 'node:stream'
import pLimit from 'p-limit'
import { z } from 'zod'
import { shopDay } from '@shared/calendar'
import { listQuery } from '@shared/contract/common'
import { exportedLists, type ExportedListName, type ExportFormat, exportFormats } from '@shared/exports'
import { newId } from '@shared/ids'
import { languages } from '@shared/languages'
import type { Permission } from '@shared/roles'
import { checkStillLetIn } from '../accounts/standing'
import type { Api, Call } from '../platform/http/api'
import { Refusal } from '../platform/refusal'
import { runJob } from '../platform/threads/run-job'
import { hourMs } from '../platform/time'
import { xlsxContentType } from '../sheets/sheet'
import { tidyQuery } from '../wire/old-clients'

const routes: Record<ExportedListName, { path: `/${string}`; access: Permission }> = {
  products: { path: '/products', access: 'enterOffice' },
  orders: { path: '/orders', access: 'manageOrders' },
  customers: { path: '/customers', access: 'manageOrders' },
  coupons: { path: '/coupon', access: 'manageCoupons' },
  categories: { path: '/categories', access: 'enterOffice' },
  brands: { path: '/brand', access: 'enterOffice' },
  subCategories: { path: '/subCategories', access: 'enterOffice' },
  reviews: { path: '/review', access: 'enterOffice' },
}

const contentTypes: Record<ExportFormat, string> = {
  csv: 'text/csv; charset=utf-8',
  xlsx: xlsxContentType,
  json: 'application/json; charset=utf-8',
}

const exportQuery = listQuery.pick({ sort: true, keyword: true }).extend({
  format: z.enum(exportFormats, `format must be one of ${exportFormats.join(', ')}`).default('csv'),
  columns: z
    .string('Give columns only once')
    .optional()
    .describe('Comma-separated. All of them unless given.'),
  lang: z
    .enum(languages, `lang must be one of ${languages.join(', ')}`)
    .optional()
    .describe('Of the headings, and of the numbers in a CSV file. From `Accept-Language` unless given.'),
})

const file = z.instanceof(Readable).meta({ type: 'string', format: 'binary' })
// Each export has a thread and its memory; more at once would only slow the shop.
const fewAtOnce = pLimit(2)

/** Also removes what an export left behind when the server was stopped halfway. */
async function newScratchPath(dataDir: string): Promise<string> {
  const folder = join(dataDir, 'cache', 'exports')
  await mkdir(folder, { recursive: true })
  const stale = newId(new Date(Date.now() - 24 * hourMs))
  for (const name of await readdir(folder)) if (name < stale) await rm(join(folder, name), { force: true })
  return join(folder, newId())
}

/** The file is finished before it is sent: a failure is then an error, never a download that looks whole. */
async function download(list: ExportedListName, call: Call<Permission>): Promise<Readable> {
  const { shop, caller: viewer, origin, reply } = call
  const { format, columns, lang, ...query } = call.query as z.infer<typeof exportQuery>
  const path = await newScratchPath(shop.dataDir)
  const remove = (): Promise<void> => rm(path, { force: true })
  const abandoned = new AbortController()
  reply.raw.on('close', () => abandoned.abort(new Refusal('busy', 'The export was abandoned')))

  const request = {
    list,
    format,
    query: tidyQuery(query),
    columns: columns ? columns.split(',').map((id) => id.trim()) : undefined,
    language: lang ?? call.language,
  }
  try {
    const { signal } = abandoned
    await fewAtOnce(() => runJob(shop, 'exportToFile', { ...request, viewer, origin, path }, { signal }))
    signal.throwIfAborted()
    await checkStillLetIn(shop.database.read, call.request)
  } catch (error) {
    await remove()
    throw error
  }

  void reply.headers({
    'content-type': contentTypes[format],
    'content-length': (await stat(path)).size,
    'content-disposition': `attachment; filename="${list}-${shopDay(new Date())}.${format}"`,
  })
  // What cannot be removed now goes with a later export.
  return createReadStream(path).on('close', () => void remove().catch(() => {}))
}

export function exportRoutes(api: Api): void {
  for (const list of exportedLists) {
    const { path, access } = routes[list]
    api.route(
      `GET ${path}/export`,
      {
        summary: 'Download the whole list as a file',
        description: `Takes the search, filters and sort of \`GET ${path}\`.`,
        access,
        query: exportQuery,
        answer: file,
      },
      (call) => download(list, call),
    )
  }
}
