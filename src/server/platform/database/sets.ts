/** Reads and writes of many rows, a set at a time. A transaction makes way for readers between sets. */
import { type Insertable, type RawBuilder, type Selectable, sql, type Updateable } from 'kysely'
import { byEngine, engineOf } from './engine'
import { insertRow } from './rows'
import type { Condition } from './search'
import type { Db, Tables } from './tables'

type Column<Table extends keyof Tables> = keyof Selectable<Tables[Table]> & string
export type Key = string | number
/** Given outright, or as a `prepared` query's value. */
export type Keys = Key[] | RawBuilder<Key[]>

/** Rows that cross the driver as one value, which costs a fraction of as many separate ones. */
export interface GivenRows {
  source: RawBuilder<unknown>
  cell(this: void, column: string): RawBuilder<unknown>
}

const setSize = 1000

function* setsOf<Item>(items: Item[]): Generator<Item[]> {
  for (let start = 0; start < items.length; start += setSize) yield items.slice(start, start + setSize)
}

const listOf = (columns: readonly string[]) => sql.join(columns.map((column) => sql.id(column)))

export const isAnyOf = (column: string, values: Keys): Condition =>
  byEngine((engine) => engine.isAnyOf(column, values))

/** The rows whose `key` is one of `values`, in no particular order. */
export async function readSet<Table extends keyof Tables, Chosen extends Column<Table>>(
  db: Db,
  table: Table,
  columns: readonly Chosen[],
  { key, values, where = sql`true` }: { key: Column<Table>; values: Key[]; where?: Condition },
): Promise<Pick<Selectable<Tables[Table]>, Chosen>[]> {
  type Row = Pick<Selectable<Tables[Table]>, Chosen>
  const found: Row[] = []
  for (const set of setsOf(values)) {
    const { rows } = await sql<Row>`
      select ${listOf(columns)} from ${sql.id(table)} where ${isAnyOf(key, set)} and ${where}`.execute(db)
    for (const row of rows) found.push(row)
  }
  return found
}

/** Every row names the same columns. */
export async function insertSet<Table extends keyof Tables>(
  tx: Db,
  table: Table,
  rows: Insertable<Tables[Table]>[],
): Promise<void> {
  const [first] = rows
  if (!first) return
  if (rows.length === 1) return insertRow(tx, table, first)
  const columns = Object.keys(first)
  for (const set of setsOf(rows)) {
    const { source, cell } = engineOf(tx).given(table, columns, set)
    await sql`
      insert into ${sql.id(table)} (${listOf(columns)})
      select ${sql.join(columns.map(cell))} from ${source}`.execute(tx)
  }
}

/** Writes these columns and no others, so that an index without them is left alone. */
export async function updateSet<Table extends keyof Tables>(
  tx: Db,
  table: Table,
  columns: Column<Table>[],
  rows: (Updateable<Tables[Table]> & { id: string })[],
): Promise<void> {
  for (const set of setsOf(rows)) {
    const { source, cell } = engineOf(tx).given(table, ['id', ...columns], set)
    const assignments = sql.join(columns.map((column) => sql`${sql.id(column)} = ${cell(column)}`))
    await sql`
      update ${sql.id(table)} set ${assignments} from ${source}
      where ${sql.id(table, 'id')} = ${cell('id')}`.execute(tx)
  }
}
