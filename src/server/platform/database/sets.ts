/**
 * Reads and writes of many rows. Each set crosses the driver as one JSON text, which costs a fraction of as many
 * separate values. A transaction makes way for readers between sets.
 */
import { type Insertable, type Selectable, sql, type Updateable } from 'kysely'
import type { Condition } from './search'
import type { Db, Tables } from './tables'

type Column<Table extends keyof Tables> = keyof Selectable<Tables[Table]> & string
type Key = string | number

const setSize = 1000

function* setsOf<Item>(items: Item[]): Generator<Item[]> {
  for (let start = 0; start < items.length; start += setSize) yield items.slice(start, start + setSize)
}

export const isAnyOf = (column: string, values: Key[]): Condition =>
  sql`${sql.id(column)} in (select value from json_each(${JSON.stringify(values)}))`

/** The rows whose `key` is one of `values`, in no particular order. */
export async function readSet<Table extends keyof Tables, Chosen extends Column<Table>>(
  db: Db,
  table: Table,
  columns: readonly Chosen[],
  { key, values, where = sql`true` }: { key: Column<Table>; values: Key[]; where?: Condition },
): Promise<Pick<Selectable<Tables[Table]>, Chosen>[]> {
  const pairs = sql.join(columns.map((column) => sql`${sql.lit(column)}, ${sql.id(column)}`))
  const found: Pick<Selectable<Tables[Table]>, Chosen>[] = []
  for (const set of setsOf(values)) {
    const { rows } = await sql<{ json: string }>`
      select json_group_array(json_object(${pairs})) as json from ${sql.id(table)}
      where ${isAnyOf(key, set)} and ${where}`.execute(db)
    found.push(...(JSON.parse(rows[0]?.json ?? '[]') as typeof found))
  }
  return found
}

const cell = (index: number) => sql`given.value ->> ${sql.lit(index)}`

function given(rows: object[], columns: string[]) {
  const cells = rows.map((row) => columns.map((column) => (row as Record<string, unknown>)[column]))
  return sql`jsonb_each(${JSON.stringify(cells)}) as given`
}

/** Every row names the same columns. */
export async function insertSet<Table extends keyof Tables>(
  tx: Db,
  table: Table,
  rows: Insertable<Tables[Table]>[],
): Promise<void> {
  const columns = Object.keys(rows[0] ?? {})
  for (const set of setsOf(rows)) {
    await sql`
      insert into ${sql.id(table)} (${sql.join(columns.map((column) => sql.id(column)))})
      select ${sql.join(columns.map((_, index) => cell(index)))} from ${given(set, columns)}`.execute(tx)
  }
}

/** Writes these columns and no others, so that an index without them is left alone. */
export async function updateSet<Table extends keyof Tables>(
  tx: Db,
  table: Table,
  columns: Column<Table>[],
  rows: (Updateable<Tables[Table]> & { id: string })[],
): Promise<void> {
  const assignments = sql.join(columns.map((column, index) => sql`${sql.id(column)} = ${cell(index + 1)}`))
  for (const set of setsOf(rows)) {
    await sql`
      update ${sql.id(table)} set ${assignments} from ${given(set, ['id', ...columns])}
      where ${sql.id(table, 'id')} = ${cell(0)}`.execute(tx)
  }
}
