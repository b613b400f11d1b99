/** Each set crosses the driver as one JSON text. */
import { sql } from 'kysely'
import type { Condition } from '../search'
import type { GivenRows, Keys } from '../sets'
import type { Db } from '../tables'

export const toParameter = (value: unknown): unknown => (Array.isArray(value) ? JSON.stringify(value) : value)

export const isAnyOf = (column: string, values: Keys): Condition =>
  sql`${sql.id(column)} in (select value from json_each(${toParameter(values)}))`

export async function readColumns<Row>(
  db: Db,
  table: string,
  columns: readonly string[],
  where: Condition,
): Promise<Row[]> {
  const pairs = sql.join(columns.map((column) => sql`${sql.lit(column)}, ${sql.id(column)}`))
  const { rows } = await sql<{ json: string }>`
    select json_group_array(json_object(${pairs})) as json from ${sql.id(table)} where ${where}`.execute(db)
  return JSON.parse(rows[0]?.json ?? '[]') as Row[]
}

export function given(_table: string, columns: string[], rows: object[]): GivenRows {
  const cells = rows.map((row) => columns.map((column) => (row as Record<string, unknown>)[column]))
  return {
    source: sql`jsonb_each(${JSON.stringify(cells)}) as given`,
    cell: (column) => sql`given.value ->> ${sql.lit(columns.indexOf(column))}`,
  }
}
