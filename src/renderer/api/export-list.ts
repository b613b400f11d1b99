import type { Language } from '@shared/languages'
import type { DownloadOptions, OfficeHost } from '@renderer/host/host'
import { unwrap } from './client'
import type { ListQuery } from './list-query'
import { catalog } from './public-api'
import { writeQuery } from './wire'

const lists = {
  ...catalog,
  orders: { entity: 'order', path: '/orders' },
  customers: { entity: 'customer', path: '/customers' },
  coupons: { entity: 'coupon', path: '/coupon' },
  reviews: { entity: 'review', path: '/review' },
} as const

export interface ListExport {
  records: keyof typeof lists
  query: ListQuery
  /** The ids of a grid's columns, in order. */
  columns: string[]
  format: 'xlsx' | 'csv'
  language: Language
  fileName: string
}

/** Saves every row that the query matches as a file on this computer. */
export async function exportList(
  host: OfficeHost,
  list: ListExport,
  options?: DownloadOptions,
): Promise<void> {
  const { entity, path } = lists[list.records]
  const parameters = new URLSearchParams(writeQuery(entity, list.query))
  parameters.set('format', list.format)
  parameters.set('columns', list.columns.join(','))
  parameters.set('lang', list.language)
  unwrap(await host.download(`${path}/export?${parameters.toString()}`, list.fileName, options), entity)
}
