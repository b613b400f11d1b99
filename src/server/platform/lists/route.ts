import { sql } from 'kysely'
import type { z } from 'zod'
import { listOf, listQuery } from '@shared/contract/common'
import { tidyQuery } from '../../wire/old-clients'
import { type ListedTable, type PageRequest, readPage, type RowOf, type RowPage } from '../database/paging'
import { allOf, type Condition } from '../database/search'
import type { Db } from '../database/tables'
import type { Access, Api, Call } from '../http/api'
import { checkFields, type Item, keepFields, type Projection } from './fields'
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
  write(db: Db, rows: RowOf<Table>[], call: Call<Who>): Promise<Item[]>
  projection?: Projection
}

export const hasValue = (column: string, value: string): Condition => sql`${sql.id(column)} = ${value}`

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

  async function readItems(call: Call<Who>, request: PageRequest, fields?: string[]): Promise<RowPage<Item>> {
    const db = call.shop.database.read
    const projected = fields && (await listing.projection?.(db, request, fields))
    if (projected) return projected
    const { rows, total } = await readPage(db, list.table, request)
    const items = await listing.write(db, rows as RowOf<Table>[], call)
    return { rows: fields ? keepFields(items, fields) : items, total }
  }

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
      const { rows: items, total } = await readItems(call, request, fields)
      const { limit } = request
      return {
        results: items.length,
        total,
        paginationResult: { currentPage: page, limit, numberOfPages: Math.ceil(total / limit) },
        data: items,
      }
    },
  )
}
