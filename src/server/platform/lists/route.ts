import { type Selectable, sql } from 'kysely'
import type { z } from 'zod'
import { listOf, listQuery } from '@shared/contract/common'
import { tidyQuery } from '../../wire/old-clients'
import { type ListedTable, readPage } from '../database/paging'
import { allOf, type Condition } from '../database/search'
import type { Db, Tables } from '../database/tables'
import type { Access, Api, Call } from '../http/api'
import { badParameter } from './filters'
import type { List } from './list'
import { describeList, type Query, readListRequest, readTalliedConditions } from './query'

/** How the rows of one table are listed and put on the wire. */
export interface Listing<Who extends Access, Table extends ListedTable, Params = unknown> {
  summary: string
  access: Who
  params?: z.ZodType<Params>
  list: List<Table>
  /** For a caller who may not search, filter or sort by all that `list` offers. */
  listFor?(call: Call<Who>): List<Table>
  item: z.ZodObject
  /** Narrows the list to what this call may see, or asks for in its path. */
  where?(call: Call<Who, Params>): Condition[]
  /** `fields` are those asked for, if not all. The others are dropped afterwards, so they need not be read. */
  write(db: Db, rows: Selectable<Tables[Table]>[], call: Call<Who>, fields?: string[]): Promise<Record<string, unknown>[]>
}

export const hasValue = (column: string, value: string): Condition => sql`${sql.id(column)} = ${value}`

function checkFields(fields: string[], item: z.ZodObject): void {
  const known = Object.keys(item.shape)
  const unknown = fields.find((field) => !known.includes(field))
  if (unknown)
    throw badParameter('fields', unknown, `There is no field "${unknown}". Use ${known.join(', ')}`)
}

/** The id and the references to other records come whether they are asked for or not. */
function keepFields(items: Record<string, unknown>[], fields: string[]): Record<string, unknown>[] {
  const kept = ['_id', 'id', 'category', 'brand', 'user', ...fields]
  return items.map((item) => {
    const trimmed: Record<string, unknown> = {}
    for (const field of kept) trimmed[field] = item[field]
    return trimmed
  })
}

async function readTalliedTotal(db: Db, list: List, query: Query): Promise<number | undefined> {
  const where = readTalliedConditions(list, query)
  if (!list.tallies || !where) return undefined
  const { rows } = await sql<{ total: number | null }>`
    select sum(count) as total from ${sql.id(list.tallies.table)} where ${allOf(where)}`.execute(db)
  return rows[0]?.total ?? 0
}

export function listRoute<Who extends Access, Table extends ListedTable, Params = unknown>(
  api: Api,
  path: `/${string}`,
  listing: Listing<Who, Table, Params>,
): void {
  const { summary, access, params, list, item } = listing
  const description = describeList(list)
  api.route(
    `GET ${path}`,
    { summary, description, access, params, query: listQuery, answer: listOf(item) },
    async (call) => {
      const db = call.shop.database.read
      const query = tidyQuery(call.query)
      const { page, fields, ...request } = await readListRequest(db, listing.listFor?.(call) ?? list, query)
      if (fields) checkFields(fields, item)

      const narrowing = listing.where?.(call) ?? []
      request.where.push(...narrowing)
      if (narrowing.length === 0) request.total = await readTalliedTotal(db, list, query)
      const { rows, total } = await readPage(db, list.table, request)
      const items = await listing.write(db, rows, call, fields)
      const { limit } = request
      return {
        results: items.length,
        total,
        paginationResult: { currentPage: page, limit, numberOfPages: Math.ceil(total / limit) },
        data: fields ? keepFields(items, fields) : items,
      }
    },
  )
}
