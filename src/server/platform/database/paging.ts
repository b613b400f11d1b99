import { type RawBuilder, type Selectable, sql } from 'kysely'
import { allOf, type Condition, fewRows, isAmong } from './search'
import type { Db, Tables } from './tables'

export type ListedTable = {
  [Table in keyof Tables]: 'seq' | 'id' extends keyof Tables[Table] ? Table : never
}[keyof Tables]

export interface SortKey {
  column: string
  descending: boolean
}

export interface PageRequest {
  where: Condition[]
  sort: SortKey[]
  offset: number
  limit: number
}

export interface RowPage<Row> {
  rows: Row[]
  total: number
}

/** Left to itself, SQLite would fetch and sort every matching row, where walking the sort's index needs neither. */
async function walkInOrder(db: Db, table: ListedTable, sort: SortKey[]): Promise<RawBuilder<unknown>> {
  const index = `${table}_by_${sort[0]?.column}`
  const { rows } = await sql`select 1 from sqlite_schema where name = ${index}`.execute(db)
  return rows.length > 0 ? sql`${sql.id(table)} indexed by ${sql.id(index)}` : sql.id(table)
}

function orderOf(sort: SortKey[], reversed = false): RawBuilder<unknown> {
  const keys = [...sort, { column: 'seq', descending: sort[0]?.descending ?? true }]
  return sql.join(
    keys.map((key) => sql`${sql.id(key.column)} ${sql.raw(key.descending === reversed ? 'asc' : 'desc')}`),
  )
}

/** Whether walking `source` would have to fetch each row to test it. */
async function visitsRows(db: Db, source: RawBuilder<unknown>, matching: Condition): Promise<boolean> {
  const { rows } = await sql<{ parent: number; detail: string }>`
    explain query plan select seq from ${source} where ${matching}`.execute(db)
  return rows.some(({ parent, detail }) => parent === 0 && / USING INDEX \w+_by_/.test(detail))
}

/** Counts the matching rows. If the sort's index lacks a filtered column, it also lists them, to be walked by `seq` alone. */
async function findMatches(
  db: Db,
  table: ListedTable,
  inOrder: RawBuilder<unknown>,
  matching: Condition,
): Promise<{ total: number; matching: Condition }> {
  if (await visitsRows(db, inOrder, matching)) {
    const { rows } = await sql<{ seqs: string }>`
      select json_group_array(seq) as seqs from ${sql.id(table)} where ${matching}`.execute(db)
    const seqs = JSON.parse(rows[0]?.seqs ?? '[]') as number[]
    return { total: seqs.length, matching: isAmong(seqs) }
  }
  const { rows } = await sql<{ total: number }>`
    select count(*) as total from ${sql.id(table)} where ${matching}`.execute(db)
  return { total: rows[0]?.total ?? 0, matching }
}

/** Counts the matching rows, and reads one page of them in a stable order. */
export async function readPage<Table extends ListedTable>(
  db: Db,
  table: Table,
  { where, sort, offset, limit }: PageRequest,
): Promise<RowPage<Selectable<Tables[Table]>>> {
  const inOrder = await walkInOrder(db, table, sort)
  const { total, matching } = await findMatches(db, table, inOrder, allOf(where))
  const size = Math.min(limit, total - offset)
  if (size <= 0) return { rows: [], total }

  // A page in the second half is nearer when counted from the end. Only its own rows are read whole.
  const fromEnd = offset > total / 2
  const skip = fromEnd ? total - offset - size : offset
  const source = total > fewRows ? inOrder : sql.id(table)
  const page = sql`
    select seq from ${source} where ${matching} order by ${orderOf(sort, fromEnd)} limit ${size} offset ${skip}`
  const { rows } = await sql<Selectable<Tables[Table]>>`
    select * from ${sql.id(table)} where seq in (${page}) order by ${orderOf(sort)}`.execute(db)
  return { rows, total }
}

const batchSize = 500

/** Every matching row, a batch at a time. The order is settled first, so a change meanwhile repeats or skips none. */
export async function readInBatches<Table extends ListedTable>(
  db: Db,
  table: Table,
  { where, sort }: Pick<PageRequest, 'where' | 'sort'>,
): Promise<{ total: number; batches: AsyncIterable<Selectable<Tables[Table]>[]> }> {
  const ordered = await sql<{ seq: number }>`
    select seq from ${sql.id(table)} where ${allOf(where)} order by ${orderOf(sort)}`.execute(db)
  const seqs = ordered.rows.map((row) => row.seq)

  async function* batches(): AsyncGenerator<Selectable<Tables[Table]>[]> {
    for (let start = 0; start < seqs.length; start += batchSize) {
      const wanted = seqs.slice(start, start + batchSize)
      const { rows } = await sql<Selectable<Tables[Table]> & { seq: number }>`
        select * from ${sql.id(table)} where seq in (${sql.join(wanted)})`.execute(db)
      const bySeq = new Map(rows.map((row) => [row.seq, row]))
      yield wanted.map((seq) => bySeq.get(seq)).filter((row) => row !== undefined)
    }
  }
  return { total: seqs.length, batches: batches() }
}

export async function readIds(
  db: Db,
  table: ListedTable,
  where: Condition[],
  limit: number,
): Promise<string[]> {
  const query = sql<{ id: string }>`select id from ${sql.id(table)} where ${allOf(where)} limit ${limit}`
  return (await query.execute(db)).rows.map((row) => row.id)
}

export async function readRows<Table extends ListedTable>(
  db: Db,
  table: Table,
  where: Condition[],
): Promise<Selectable<Tables[Table]>[]> {
  const query = sql<Selectable<Tables[Table]>>`select * from ${sql.id(table)} where ${allOf(where)}`
  return (await query.execute(db)).rows
}
