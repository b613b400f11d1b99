import { type RawBuilder, type Selectable, sql } from 'kysely'
import { engineOf } from './engine'
import { allOf, type Condition } from './search'
import type { Db, Tables } from './tables'

export type ListedTable = {
  [Table in keyof Tables]: 'seq' | 'id' extends keyof Tables[Table] ? Table : never
}[keyof Tables]

export type RowOf<Table extends ListedTable> = Selectable<Tables[Table]>

export interface SortKey {
  /** From a list's own definition, never from a request. */
  column: string
  descending: boolean
}

export interface PageRequest {
  where: Condition[]
  sort: SortKey[]
  offset: number
  limit: number
  /** Where it is known without counting. */
  total?: number
}

export interface RowPage<Row> {
  rows: Row[]
  total: number
}

/** How many rows match, and the quickest way to walk them in order. */
export interface PagePlan {
  total: number
  source: RawBuilder<unknown>
  matching: Condition
}

function orderOf(sort: SortKey[], withNullsLast: string[], reversed = false): RawBuilder<unknown> {
  const keys = [...sort, { column: 'seq', descending: sort[0]?.descending ?? true }]
  const terms = keys.map(({ column, descending }) => {
    const [direction, nulls] = descending === reversed ? ['asc', 'nulls first'] : ['desc', 'nulls last']
    // Said of any other column, it would keep its index from being used.
    return `"${column}" ${withNullsLast.includes(column) ? `${direction} ${nulls}` : direction}`
  })
  return sql.raw(terms.join(', '))
}

export const countRows = (db: Db, table: ListedTable, where: Condition[]): Promise<number> =>
  engineOf(db).countRows(db, table, where)

/** Counts the matching rows, and reads one page of them in a stable order. */
export async function readPage<
  Table extends ListedTable,
  Column extends keyof RowOf<Table> = keyof RowOf<Table>,
>(
  db: Db,
  table: Table,
  request: PageRequest,
  columns?: (Column & string)[],
): Promise<RowPage<Pick<RowOf<Table>, Column>>> {
  const { sort, offset, limit } = request
  const { total, source, matching } = await engineOf(db).planPage(db, table, request)
  const size = Math.min(limit, total - offset)
  if (size <= 0) return { rows: [], total }

  // A page in the second half is nearer when counted from the end. Only its own rows are read whole.
  const fromEnd = offset > total / 2
  const skip = fromEnd ? total - offset - size : offset
  const withNullsLast = await engineOf(db).columnsWithNullsLast(db, table)
  // Given a bare parameter for its limit, SQLite would prepare the statement again at each use.
  const page = sql`
    select seq from ${source} where ${matching} order by ${orderOf(sort, withNullsLast, fromEnd)} limit ${size} + 0 offset ${skip}`
  const selection = sql.raw(columns?.map((column) => `"${column}"`).join(', ') ?? '*')
  const { rows } = await sql<Pick<RowOf<Table>, Column>>`
    select ${selection} from ${sql.id(table)} where seq in (${page}) order by ${orderOf(sort, withNullsLast)}`.execute(
    db,
  )
  return { rows, total }
}

const batchSize = 500

/** Every matching row, a batch at a time. The order is settled first, so a change meanwhile repeats or skips none. */
export async function readInBatches<Table extends ListedTable>(
  db: Db,
  table: Table,
  { where, sort }: Pick<PageRequest, 'where' | 'sort'>,
): Promise<{ total: number; batches: AsyncIterable<RowOf<Table>[]> }> {
  const withNullsLast = await engineOf(db).columnsWithNullsLast(db, table)
  const ordered = await sql<{ seq: number }>`
    select seq from ${sql.id(table)} where ${allOf(where)} order by ${orderOf(sort, withNullsLast)}`.execute(
    db,
  )
  const seqs = ordered.rows.map((row) => row.seq)

  async function* batches(): AsyncGenerator<RowOf<Table>[]> {
    for (let start = 0; start < seqs.length; start += batchSize) {
      const wanted = seqs.slice(start, start + batchSize)
      const { rows } = await sql<RowOf<Table> & { seq: number }>`
        select * from ${sql.id(table)} where seq in (${sql.join(wanted)})`.execute(db)
      const bySeq = new Map(rows.map((row) => [row.seq, row]))
      yield wanted.map((seq) => bySeq.get(seq)).filter((row) => row !== undefined)
    }
  }
  return { total: seqs.length, batches: batches() }
}

/** Oldest first. Past the limit, any of them are left out. */
export async function readIds(
  db: Db,
  table: ListedTable,
  where: Condition[],
  limit: number,
): Promise<string[]> {
  const { rows } = await sql<{ id: string; seq: number }>`
    select id, seq from ${sql.id(table)} where ${allOf(where)} limit ${limit}`.execute(db)
  // Asked to sort them, the database might walk the whole table instead of the filter's index.
  return rows.sort((a, b) => a.seq - b.seq).map((row) => row.id)
}

export async function readRows<Table extends ListedTable>(
  db: Db,
  table: Table,
  where: Condition[],
): Promise<RowOf<Table>[]> {
  const query = sql<RowOf<Table>>`select * from ${sql.id(table)} where ${allOf(where)}`
  return (await query.execute(db)).rows
}
