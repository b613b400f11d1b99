import { Readable } from 'node:stream'
import type { ExportedListName, ExportFormat } from '@shared/exports'
import type { Language } from '@shared/languages'
import type { User } from '@shared/models'
import { type ListedTable, readInBatches } from '../platform/database/paging'
import type { Db } from '../platform/database/tables'
import { badParameter } from '../platform/lists/filters'
import { type Query, readListRequest } from '../platform/lists/query'
import { writeCsv } from '../sheets/write-csv'
import { writeXlsx, xlsxRowsMax } from '../sheets/write-xlsx'
import { type ExportColumn, type ExportContext, type ExportedList, exportWords } from './exported-list'
import { coupons } from './lists/coupons'
import { customers } from './lists/customers'
import { orders } from './lists/orders'
import { products } from './lists/products'
import { reviews } from './lists/reviews'
import { brands, categories, subCategories } from './lists/taxonomy'

export interface ExportRequest {
  list: ExportedListName
  format: ExportFormat
  /** The list's own search, filters and sort. */
  query: Query
  columns?: string[]
  language: Language
  viewer: User
  origin: string
}

const lists: Record<ExportedListName, ExportedList<ListedTable, unknown>> = {
  products,
  orders,
  customers,
  coupons,
  categories,
  brands,
  subCategories,
  reviews,
}

function chooseColumns<Item>(all: ExportColumn<Item>[], ids?: string[]): ExportColumn<Item>[] {
  const known = [...new Set(all.map(({ id }) => id))]
  const unknown = ids?.find((id) => !known.includes(id))
  if (unknown)
    throw badParameter('columns', unknown, `There is no column "${unknown}". Use ${known.join(', ')}`)
  const chosen = (ids ?? known).flatMap((id) => all.filter((column) => column.id === id))
  return [...new Map(chosen.map((column) => [column.heading, column])).values()]
}

async function* jsonOf(batches: AsyncIterable<object[]>): AsyncGenerator<string> {
  let separator = '\n'
  yield '['
  for await (const batch of batches) {
    if (batch.length === 0) continue
    yield separator + batch.map((item) => JSON.stringify(item)).join(',\n')
    separator = ',\n'
  }
  yield '\n]\n'
}

/** The file's bytes. A request that is wrong is refused before the first of them. */
export async function exportList(
  db: Db,
  request: ExportRequest,
  onProgress?: (fraction: number) => void,
): Promise<Readable> {
  const { format, language, viewer, origin } = request
  const exported = lists[request.list]
  const words = exportWords[language]
  const context: ExportContext = { viewer, words, origin }
  const chosen = chooseColumns(exported.columns(context), request.columns)
  const columns = exported.complete?.(chosen, context) ?? chosen

  const { where, sort } = await readListRequest(db, exported.list, request.query)
  where.push(...(exported.where?.(viewer) ?? []))
  const { total, batches } = await readInBatches(db, exported.list.table, { where, sort })
  if (format === 'xlsx' && total > xlsxRowsMax)
    throw badParameter('format', format, `A sheet holds ${xlsxRowsMax} rows. Narrow the list, or use CSV`)

  async function* written<Written>(write: (item: unknown) => Written): AsyncGenerator<Written[]> {
    let done = 0
    for await (const rows of batches) {
      yield (await exported.load(db, rows)).map(write)
      done += rows.length
      onProgress?.(done / total)
    }
  }

  if (format === 'json')
    return Readable.from(jsonOf(written((item) => exported.toWire(item, context))), { objectMode: false })
  const sheet = {
    name: words.lists[request.list],
    columns: columns.map(({ heading, kind, width }) => ({ heading: words.headings[heading], kind, width })),
    rows: written((item) => columns.map((column) => column.value(item))),
  }
  return format === 'csv' ? writeCsv(sheet, language) : writeXlsx([sheet], language)
}
